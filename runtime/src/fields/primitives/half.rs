//! half's `f16`, which is transparent over its bits.

use super::{GpuScalar, Registers, Rules, Scalar, Shape, Under, sealed};

scalars! {
    ::half::f16: F16;
}
