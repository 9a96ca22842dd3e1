//! Where gpu-constants meets Direct3D 12: root constants, root CBVs and results that are read back.

use glam::Mat4;
use gpu_constants::{GpuConstants, pack_slice, unpack_slice};
use windows::Win32::Graphics::Direct3D12::D3D12_CONSTANT_BUFFER_DATA_PLACEMENT_ALIGNMENT;

use crate::Result;
use crate::constants::{Bounds, JOB_SLOT, Job, OBJECT_SLOT, Object, RESULTS_SLOT};
use crate::direct3d::{Gpu, Output, Parameter, Pipeline};
use crate::upload_heap::UploadHeap;

/// A constant buffer must start at a multiple of 256 bytes.
const STRIDE: usize = Object::SIZE.next_multiple_of(D3D12_CONSTANT_BUFFER_DATA_PLACEMENT_ALIGNMENT as usize);

/// Joined here, so that the program needs no file at run time.
const SHADER: &str = concat!(
    include_str!("../shaders/constants.hlsli"),
    "#line 1 \"bounds.hlsl\"\n",
    include_str!("../shaders/bounds.hlsl"),
);

const ROOT_SIGNATURE: [Parameter; 3] = [
    Parameter::Constants { slot: JOB_SLOT, dwords: Job::DWORDS },
    Parameter::ConstantBuffer { slot: OBJECT_SLOT },
    Parameter::UnorderedAccess { slot: RESULTS_SLOT },
];
// Indices into it.
const JOB: u32 = 0;
const OBJECT: u32 = 1;
const RESULTS: u32 = 2;

pub struct BoundsPass {
    pipeline: Pipeline,
    objects: UploadHeap,
    results: Output,
    gpu: Gpu,
}

impl BoundsPass {
    /// Makes room for `capacity` objects.
    pub fn new(capacity: usize) -> Result<Self> {
        let gpu = Gpu::new()?;
        Ok(Self {
            pipeline: Pipeline::new(&gpu, SHADER, &ROOT_SIGNATURE)?,
            objects: UploadHeap::new(&gpu, capacity * STRIDE)?,
            results: Output::new(&gpu, capacity * Bounds::SIZE)?,
            gpu,
        })
    }

    /// Finds each object's bounds, with a dispatch for each as a renderer has a draw for each.
    pub fn run(&mut self, view: Mat4, margin: f32, objects: &[Object]) -> Result<Vec<Bounds>> {
        // Without a dispatch, the results would not be in the state that their copy expects.
        if objects.is_empty() {
            return Ok(Vec::new());
        }
        // Every run waits for the GPU, so the heap is free. Frames in flight would each need a part.
        pack_slice(objects, STRIDE, self.objects.destination())?;

        let mut job = Job { view, margin, index: 0 };
        let index_dword = u32::try_from(Job::INDEX_RANGE.start / 4)?;

        self.gpu.execute(&self.pipeline, |list| {
            // SAFETY: there are `DWORDS` words, which the list copies, and the results outlive its run.
            unsafe {
                list.SetComputeRoot32BitConstants(JOB, Job::DWORDS, job.pack().as_words().as_ptr().cast(), 0);
                list.SetComputeRootUnorderedAccessView(RESULTS, self.results.address());
            }
            for offset in (0..objects.len()).map(|index| index * STRIDE) {
                // Only `index` changes, so only its one DWORD is sent again.
                let changed = &job.pack()[Job::INDEX_RANGE];
                // SAFETY: `changed` is one word. `pack_slice` found room for this object in the heap,
                // and the results have room for as many.
                unsafe {
                    list.SetComputeRoot32BitConstants(JOB, 1, changed.as_ptr().cast(), index_dword);
                    list.SetComputeRootConstantBufferView(OBJECT, self.objects.address(offset));
                    list.Dispatch(1, 1, 1);
                }
                job.index += 1;
            }
            self.results.record_copy(list);
        })?;

        let bytes = self.results.read()?;
        Ok(unpack_slice(&bytes, Bounds::SIZE)?.take(objects.len()).collect())
    }
}
