//! A compute pipeline with one uniform buffer, one storage buffer and push constants.

use anyhow::Result;
use ash::vk;

use crate::buffer::Buffer;
use crate::gpu::Gpu;

/// Bindings 0 and 1, as build.rs numbers them.
const BINDINGS: [vk::DescriptorType; 2] =
    [vk::DescriptorType::UNIFORM_BUFFER, vk::DescriptorType::STORAGE_BUFFER];
const STAGE: vk::ShaderStageFlags = vk::ShaderStageFlags::COMPUTE;

pub struct Pipeline<'a> {
    gpu: &'a Gpu,
    handles: Handles,
}

/// Null until made, so that `drop` cleans up after an error too.
#[derive(Default)]
struct Handles {
    shader: vk::ShaderModule,
    set_layout: vk::DescriptorSetLayout,
    layout: vk::PipelineLayout,
    pipeline: vk::Pipeline,
    descriptor_pool: vk::DescriptorPool,
    set: vk::DescriptorSet,
    command_pool: vk::CommandPool,
    commands: vk::CommandBuffer,
}

impl<'a> Pipeline<'a> {
    pub fn new(gpu: &'a Gpu, spirv: &[u32], push_size: u32) -> Result<Self> {
        let mut this = Self { gpu, handles: Handles::default() };
        this.create_pipeline(spirv, push_size)?;
        this.create_set_and_commands()?;
        Ok(this)
    }

    fn create_pipeline(&mut self, spirv: &[u32], push_size: u32) -> Result<()> {
        let (device, made) = (&self.gpu.device, &mut self.handles);
        let bindings = [0, 1].map(|binding| {
            vk::DescriptorSetLayoutBinding::default()
                .binding(binding)
                .descriptor_type(BINDINGS[binding as usize])
                .descriptor_count(1)
                .stage_flags(STAGE)
        });
        let push = [vk::PushConstantRange { stage_flags: STAGE, offset: 0, size: push_size }];

        // SAFETY: DXC has validated the code, and the layout has the bindings that its header declares.
        unsafe {
            made.shader =
                device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(spirv), None)?;

            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            made.set_layout = device.create_descriptor_set_layout(&info, None)?;

            let sets = [made.set_layout];
            let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets).push_constant_ranges(&push);
            made.layout = device.create_pipeline_layout(&info, None)?;

            let stage =
                vk::PipelineShaderStageCreateInfo::default().stage(STAGE).module(made.shader).name(c"main");
            let info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(made.layout);
            let pipelines = device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None);
            made.pipeline = pipelines.map_err(|(_, error)| error)?[0];
        }
        Ok(())
    }

    fn create_set_and_commands(&mut self) -> Result<()> {
        let (device, made) = (&self.gpu.device, &mut self.handles);
        let sizes = BINDINGS.map(|ty| vk::DescriptorPoolSize { ty, descriptor_count: 1 });
        let sets = [made.set_layout];

        // SAFETY: the handles are this device's, and the descriptor pool has room for its one set.
        unsafe {
            let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
            made.descriptor_pool = device.create_descriptor_pool(&info, None)?;
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(made.descriptor_pool);
            made.set = device.allocate_descriptor_sets(&info.set_layouts(&sets))?[0];

            let info = vk::CommandPoolCreateInfo::default().queue_family_index(self.gpu.queue_family);
            made.command_pool = device.create_command_pool(&info, None)?;
            let info = vk::CommandBufferAllocateInfo::default().command_pool(made.command_pool);
            made.commands = device.allocate_command_buffers(&info.command_buffer_count(1))?[0];
        }
        Ok(())
    }

    /// Runs the shader and waits for it. A renderer would record many dispatches, and wait for none.
    pub fn dispatch(&self, uniforms: &Buffer, storage: &mut Buffer, push: &[u8], groups: u32) -> Result<()> {
        let Gpu { device, queue, .. } = self.gpu;
        let Handles { layout, pipeline, set, command_pool, commands, .. } = self.handles;
        let buffers = [[uniforms.descriptor()], [storage.descriptor()]];
        let writes = [0, 1].map(|binding| {
            vk::WriteDescriptorSet::default()
                .dst_set(set)
                .dst_binding(binding)
                .descriptor_type(BINDINGS[binding as usize])
                .buffer_info(&buffers[binding as usize])
        });
        // Shows the shader's writes to the next dispatch, and to the CPU.
        let shader = vk::PipelineStageFlags::COMPUTE_SHADER;
        let next = shader | vk::PipelineStageFlags::HOST;
        let barrier =
            vk::MemoryBarrier::default().src_access_mask(vk::AccessFlags::SHADER_WRITE).dst_access_mask(
                vk::AccessFlags::SHADER_READ | vk::AccessFlags::SHADER_WRITE | vk::AccessFlags::HOST_READ,
            );

        // SAFETY: the last dispatch was waited for, so the set and the commands are free. This one
        // ends while the buffers are still borrowed.
        unsafe {
            device.update_descriptor_sets(&writes, &[]);
            device.reset_command_pool(command_pool, vk::CommandPoolResetFlags::empty())?;
            device.begin_command_buffer(commands, &vk::CommandBufferBeginInfo::default())?;
            device.cmd_bind_pipeline(commands, vk::PipelineBindPoint::COMPUTE, pipeline);
            device.cmd_bind_descriptor_sets(commands, vk::PipelineBindPoint::COMPUTE, layout, 0, &[set], &[]);
            device.cmd_push_constants(commands, layout, STAGE, 0, push);
            device.cmd_dispatch(commands, groups, 1, 1);
            device.cmd_pipeline_barrier(
                commands,
                shader,
                next,
                vk::DependencyFlags::empty(),
                &[barrier],
                &[],
                &[],
            );
            device.end_command_buffer(commands)?;
            device.queue_submit(
                *queue,
                &[vk::SubmitInfo::default().command_buffers(&[commands])],
                vk::Fence::null(),
            )?;
            Ok(device.queue_wait_idle(*queue)?)
        }
    }
}

impl Drop for Pipeline<'_> {
    fn drop(&mut self) {
        let (device, made) = (&self.gpu.device, &self.handles);
        // SAFETY: every submission has been waited for, and Vulkan ignores null handles.
        unsafe {
            device.destroy_command_pool(made.command_pool, None);
            device.destroy_descriptor_pool(made.descriptor_pool, None);
            device.destroy_pipeline(made.pipeline, None);
            device.destroy_pipeline_layout(made.layout, None);
            device.destroy_descriptor_set_layout(made.set_layout, None);
            device.destroy_shader_module(made.shader, None);
        }
    }
}
