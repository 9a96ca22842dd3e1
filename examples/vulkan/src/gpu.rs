//! The first Vulkan 1.1 device that can compute.

use anyhow::{Context, Result};
use ash::vk;

/// Push constants may have a `float3` at offset 4, as `Step` does, and Vulkan 1.0 forbids that.
const VERSION: u32 = vk::API_VERSION_1_1;

pub struct Gpu {
    pub device: ash::Device,
    pub queue: vk::Queue,
    pub queue_family: u32,
    pub memory: vk::PhysicalDeviceMemoryProperties,
    _instance: Instance,
}

/// Apart from `Gpu`, so that it is destroyed even if no device opens.
struct Instance {
    handle: ash::Instance,
    _library: ash::Entry,
}

impl Gpu {
    pub fn open() -> Result<Self> {
        // SAFETY: the system's loader is trusted, and stays loaded until the instance is gone.
        let library = unsafe { ash::Entry::load() }.context("cannot load Vulkan")?;
        let application = vk::ApplicationInfo::default().api_version(VERSION);
        let info = vk::InstanceCreateInfo::default().application_info(&application);
        // SAFETY: `info` names no layer or extension, and borrows what it points to.
        let handle = unsafe { library.create_instance(&info, None) };
        let instance = Instance { handle: handle.context("no Vulkan driver")?, _library: library };
        let (physical, queue_family) = instance.find_compute_queue()?;

        let queues =
            [vk::DeviceQueueCreateInfo::default().queue_family_index(queue_family).queue_priorities(&[1.0])];
        let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues);
        // SAFETY: this instance listed the device and its family, and a family has at least one queue.
        unsafe {
            let device = instance.handle.create_device(physical, &info, None)?;
            let queue = device.get_device_queue(queue_family, 0);
            let memory = instance.handle.get_physical_device_memory_properties(physical);
            Ok(Self { device, queue, queue_family, memory, _instance: instance })
        }
    }
}

impl Instance {
    fn find_compute_queue(&self) -> Result<(vk::PhysicalDevice, u32)> {
        // SAFETY: the instance is alive.
        let devices = unsafe { self.handle.enumerate_physical_devices() }?;
        let new_enough = |&device: &vk::PhysicalDevice| {
            // SAFETY: this instance listed the device.
            unsafe { self.handle.get_physical_device_properties(device) }.api_version >= VERSION
        };
        let found = devices.into_iter().filter(new_enough).find_map(|device| {
            // SAFETY: this instance listed the device.
            let families = unsafe { self.handle.get_physical_device_queue_family_properties(device) };
            let (index, _) = (0..)
                .zip(families)
                .find(|(_, family)| family.queue_flags.contains(vk::QueueFlags::COMPUTE))?;
            Some((device, index))
        });
        found.context("no Vulkan 1.1 device can compute")
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        // SAFETY: whatever was made on the device borrowed `self`, and so is gone.
        unsafe { self.device.destroy_device(None) }
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: `Gpu` destroys its device before it drops this field.
        unsafe { self.handle.destroy_instance(None) }
    }
}
