//! How a math library's vector or matrix becomes a field type.

use crate::types::{Convention, Grid, Order, Shape};

pub(super) const fn vector<T>(grid: Grid) -> Shape {
    assert!(grid.line_stride <= size_of::<T>());
    Shape::Vector(grid)
}

pub(super) const fn matrix<T>(grid: Grid, order: Order, convention: Option<Convention>) -> Shape {
    assert!(grid.line_stride * grid.lines <= size_of::<T>());
    Shape::Matrix { grid, order, convention }
}

/// Whoever uses this vouches that the type has its scalars where the shape says, and nothing else
/// that a value needs.
macro_rules! described {
    ([$($generics:tt)*] $ty:ty => vector($grid:expr)) => {
        $crate::fields::described!(@ [$($generics)*] $ty, 2, $crate::fields::described::vector::<Self>($grid));
    };
    ([$($generics:tt)*] $ty:ty => matrix($($argument:expr),*)) => {
        $crate::fields::described!(@ [$($generics)*] $ty, 4, $crate::fields::described::matrix::<Self>($($argument),*));
    };
    ([$($generics:tt)*] $ty:ty = $shape:expr) => {
        $crate::fields::described!(@ [$($generics)*] $ty, 4, $shape);
    };
    (@ [$($generics:tt)*] $ty:ty, $registers:expr, $shape:expr) => {
        #[diagnostic::do_not_recommend]
        // SAFETY: see the top of the file that asks for this; the grid is also held to the type's size.
        unsafe impl<R: $crate::fields::Rules, $($generics)*> $crate::fields::Under<R> for $ty {
            const SHAPE: &'static $crate::types::Shape = &$shape;
            type Room = [$crate::pack::Registers<1>; $registers];
        }
    };
}

pub(super) use described;
