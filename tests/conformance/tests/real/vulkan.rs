//! Runs a compute shader on the first Vulkan device.

use std::io::Cursor;
use std::slice;

use ash::prelude::VkResult;
use ash::vk;
use gpu_constants_conformance::corpus::Case;
use gpu_constants_conformance::shader::SINK_STRIDE;
use gpu_constants_conformance::values::Way;

/// The input, the output, and the input again.
const DESCRIPTORS: [vk::DescriptorType; 3] = [
    vk::DescriptorType::UNIFORM_BUFFER,
    vk::DescriptorType::STORAGE_BUFFER,
    vk::DescriptorType::STORAGE_BUFFER,
];

/// The bytes of each buffer.
const CAPACITY: usize = 65_536;

/// It lives as long as the test does, so only what each run makes is destroyed.
pub struct Gpu {
    _entry: ash::Entry,
    device: ash::Device,
    commands: vk::CommandBuffer,
    layout: vk::PipelineLayout,
    set: vk::DescriptorSet,
    mapped: [*mut u8; 3],
    push_constant_bytes: usize,
}

impl Gpu {
    pub fn new() -> Self {
        // SAFETY: the calls follow Vulkan's rules of valid usage.
        unsafe { Self::create() }.expect("a Vulkan driver with 16- and 64-bit types; see docs/testing.md")
    }

    /// Binds `constants` at 0, at 2 and as push constants, and returns the first `count` values
    /// stored at 1.
    pub fn run(&self, spirv: &[u8], constants: &[u8], count: usize) -> Vec<[u8; SINK_STRIDE]> {
        assert!(constants.len() <= CAPACITY && count * SINK_STRIDE <= CAPACITY);
        // SAFETY: both lengths fit the mappings, and the device is idle around `dispatch`.
        unsafe {
            self.mapped.iter().for_each(|buffer| buffer.write_bytes(0xcd, CAPACITY));
            for input in [self.mapped[0], self.mapped[2]] {
                input.copy_from(constants.as_ptr(), constants.len());
            }
            let pushed = &constants[..constants.len().min(self.push_constant_bytes) / 4 * 4];
            self.dispatch(&ash::util::read_spv(&mut Cursor::new(spirv)).unwrap(), pushed).unwrap();
            slice::from_raw_parts(self.mapped[1].cast(), count).to_vec()
        }
    }

    /// Runs a shader that stores each of the case's scalars, of that `element` of some random values.
    pub fn round_trip(&self, case: &Case, spirv: &[u8], element: usize) {
        let ((values, scalars), size) = (case.draw(1, element + 1), case.layout().size());
        let mut bytes = vec![0; (element + 1) * size];
        values.pack_slice(Way::Default, size, &mut bytes).unwrap();
        let output = self.run(spirv, &bytes, case.probes.len());
        for ((probe, expected), actual) in case.probes.iter().zip(&scalars[element]).zip(output) {
            assert_eq!(&actual[..expected.len()], expected, "{}{}", case.name(), probe.path);
        }
    }

    /// The first `N` values stored, as floats.
    pub fn run_for_floats<const N: usize>(&self, spirv: &[u8], constants: &[u8]) -> [f32; N] {
        let stored = self.run(spirv, constants, N);
        std::array::from_fn(|index| f32::from_le_bytes(*stored[index].first_chunk().unwrap()))
    }

    unsafe fn create() -> Result<Self, Box<dyn std::error::Error>> {
        // SAFETY: as in `new`.
        unsafe {
            let entry = ash::Entry::load()?;
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_2);
            let instance = entry
                .create_instance(&vk::InstanceCreateInfo::default().application_info(&application), None)?;
            let adapter = *instance.enumerate_physical_devices()?.first().ok_or("no device")?;
            let features = vk::PhysicalDeviceFeatures::default()
                .shader_float64(true)
                .shader_int64(true)
                .shader_int16(true);
            let mut storage = vk::PhysicalDeviceVulkan11Features::default()
                .uniform_and_storage_buffer16_bit_access(true)
                .storage_buffer16_bit_access(true)
                .storage_push_constant16(true);
            let mut scalar = vk::PhysicalDeviceVulkan12Features::default().scalar_block_layout(true);
            let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
            let info =
                vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_features(&features);
            let device = instance.create_device(
                adapter,
                &info.push_next(&mut storage).push_next(&mut scalar),
                None,
            )?;

            let bindings = [0, 1, 2].map(|binding: u32| {
                let ty = DESCRIPTORS[binding as usize];
                let slot = vk::DescriptorSetLayoutBinding::default().binding(binding).descriptor_type(ty);
                slot.descriptor_count(1).stage_flags(vk::ShaderStageFlags::COMPUTE)
            });
            let set_layouts = [device.create_descriptor_set_layout(
                &vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings),
                None,
            )?];
            let size = instance.get_physical_device_properties(adapter).limits.max_push_constants_size;
            let pushed =
                [vk::PushConstantRange { stage_flags: vk::ShaderStageFlags::COMPUTE, offset: 0, size }];
            let layout = device.create_pipeline_layout(
                &vk::PipelineLayoutCreateInfo::default()
                    .set_layouts(&set_layouts)
                    .push_constant_ranges(&pushed),
                None,
            )?;
            let sizes = DESCRIPTORS.map(|ty| vk::DescriptorPoolSize { ty, descriptor_count: 1 });
            let pool = device.create_descriptor_pool(
                &vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes),
                None,
            )?;
            let request =
                vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(&set_layouts);
            let set = device.allocate_descriptor_sets(&request)?[0];
            let memory = instance.get_physical_device_memory_properties(adapter);
            let bind = |binding| bind_buffer(&device, &memory, set, binding);
            let mapped = [bind(0)?, bind(1)?, bind(2)?];

            let reusable =
                vk::CommandPoolCreateInfo::default().flags(vk::CommandPoolCreateFlags::RESET_COMMAND_BUFFER);
            let request = vk::CommandBufferAllocateInfo::default()
                .command_pool(device.create_command_pool(&reusable, None)?);
            let commands = device.allocate_command_buffers(&request.command_buffer_count(1))?[0];
            Ok(Self {
                _entry: entry,
                device,
                commands,
                layout,
                set,
                mapped,
                push_constant_bytes: size as usize,
            })
        }
    }

    unsafe fn dispatch(&self, code: &[u32], pushed: &[u8]) -> VkResult<()> {
        let Self { device, commands, layout, set, .. } = self;
        let compute = vk::PipelineBindPoint::COMPUTE;
        // SAFETY: as in `new`.
        unsafe {
            let module =
                device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(code), None)?;
            let stage = vk::PipelineShaderStageCreateInfo::default()
                .stage(vk::ShaderStageFlags::COMPUTE)
                .module(module);
            let info = [vk::ComputePipelineCreateInfo::default().stage(stage.name(c"main")).layout(*layout)];
            let pipeline = device
                .create_compute_pipelines(vk::PipelineCache::null(), &info, None)
                .map_err(|(_, error)| error)?[0];
            device.begin_command_buffer(*commands, &vk::CommandBufferBeginInfo::default())?;
            device.cmd_bind_pipeline(*commands, compute, pipeline);
            device.cmd_bind_descriptor_sets(*commands, compute, *layout, 0, &[*set], &[]);
            if !pushed.is_empty() {
                device.cmd_push_constants(*commands, *layout, vk::ShaderStageFlags::COMPUTE, 0, pushed);
            }
            device.cmd_dispatch(*commands, 1, 1, 1);
            let written = vk::MemoryBarrier::default().src_access_mask(vk::AccessFlags::SHADER_WRITE);
            let barriers = [written.dst_access_mask(vk::AccessFlags::HOST_READ)];
            let (from, to) = (vk::PipelineStageFlags::COMPUTE_SHADER, vk::PipelineStageFlags::HOST);
            device.cmd_pipeline_barrier(
                *commands,
                from,
                to,
                vk::DependencyFlags::empty(),
                &barriers,
                &[],
                &[],
            );
            device.end_command_buffer(*commands)?;
            let submit = vk::SubmitInfo::default().command_buffers(slice::from_ref(commands));
            device.queue_submit(device.get_device_queue(0, 0), &[submit], vk::Fence::null())?;
            device.device_wait_idle()?;
            device.destroy_pipeline(pipeline, None);
            device.destroy_shader_module(module, None);
            Ok(())
        }
    }
}

/// Makes a mapped buffer, and puts it in `set`.
unsafe fn bind_buffer(
    device: &ash::Device,
    memory: &vk::PhysicalDeviceMemoryProperties,
    set: vk::DescriptorSet,
    binding: u32,
) -> VkResult<*mut u8> {
    let usage = vk::BufferUsageFlags::UNIFORM_BUFFER | vk::BufferUsageFlags::STORAGE_BUFFER;
    let wanted = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
    // SAFETY: as in `Gpu::new`.
    unsafe {
        let buffer = device
            .create_buffer(&vk::BufferCreateInfo::default().size(CAPACITY as u64).usage(usage), None)?;
        let needs = device.get_buffer_memory_requirements(buffer);
        let suits = |index: &u32| {
            needs.memory_type_bits >> index & 1 == 1
                && memory.memory_types[*index as usize].property_flags.contains(wanted)
        };
        let index = (0..memory.memory_type_count).find(suits).ok_or(vk::Result::ERROR_FEATURE_NOT_PRESENT)?;
        let request = vk::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(index);
        let allocation = device.allocate_memory(&request, None)?;
        device.bind_buffer_memory(buffer, allocation, 0)?;
        let range = [vk::DescriptorBufferInfo::default().buffer(buffer).range(vk::WHOLE_SIZE)];
        let write = vk::WriteDescriptorSet::default().dst_set(set).dst_binding(binding).buffer_info(&range);
        device.update_descriptor_sets(&[write.descriptor_type(DESCRIPTORS[binding as usize])], &[]);
        Ok(device.map_memory(allocation, 0, vk::WHOLE_SIZE, vk::MemoryMapFlags::empty())?.cast())
    }
}
