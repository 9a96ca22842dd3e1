//! The structs that the build script made.

use gpu_constants::{GpuConstants, Header, Layout, LayoutKind, Matrix, Uniform};

use crate::sample::{Hole, Sample, Sampler, sample_fields};
use crate::values::{Drawn, draw};

include!(concat!(env!("OUT_DIR"), "/corpus.rs"));

struct Entry {
    layout: &'static Layout,
    bind: fn(Header, Form) -> Header,
    draw: fn(u64, usize) -> Drawn,
    uniforms: fn() -> Vec<(String, &'static str)>,
}

const fn case<T: GpuConstants + Sample + 'static>() -> Entry {
    let bind = |header: Header, form| match form {
        Form::Cbuffer => header.cbuffer::<T>(0),
        Form::ConstantBuffer => header.constant_buffer::<T>("root", 0),
        Form::Structured => header.structured_buffer::<T>("root", 2),
        Form::ByteAddress => header.declare::<T>(),
        Form::PushConstants => header.push_constants::<T>("root"),
        Form::Uniforms => header.uniforms::<T>(),
    };
    Entry { layout: T::LAYOUT, bind, draw: draw::<T>, uniforms: Vec::new }
}

const fn webgl_case<T: GpuConstants + Sample + 'static>() -> Entry {
    let uniforms = || Uniform::<T>::all().iter().map(|each| (each.name().into(), each.call())).collect();
    Entry { uniforms, ..case::<T>() }
}

/// How a header binds a struct.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// `cbuffer`, with the members as globals.
    Cbuffer,
    /// `ConstantBuffer<T> root`.
    ConstantBuffer,
    /// `StructuredBuffer<T> root`, at register 2.
    Structured,
    /// The struct alone, for `Load<T>`.
    ByteAddress,
    /// `root`, in Vulkan's push constants.
    PushConstants,
    /// Loose globals.
    Uniforms,
}

impl Form {
    /// Those that bind a layout.
    #[must_use]
    pub fn of(kind: LayoutKind) -> &'static [Self] {
        match kind {
            LayoutKind::Cbuffer | LayoutKind::Portable | LayoutKind::RootConstants => {
                &[Self::Cbuffer, Self::ConstantBuffer]
            }
            LayoutKind::Structured => &[Self::Structured, Self::ByteAddress],
            LayoutKind::PushConstants => &[Self::PushConstants],
            LayoutKind::D3d9 | LayoutKind::WebGl => &[Self::Uniforms],
        }
    }
}

/// One scalar of a struct.
#[derive(Clone, Copy)]
pub struct Probe {
    /// Its Rust type.
    pub scalar: &'static str,
    /// The HLSL that reaches it from the struct: `.m1[2].m0._m21`.
    pub path: &'static str,
}

impl Probe {
    /// Its bytes on the GPU.
    #[must_use]
    pub fn size(&self) -> usize {
        self.scalar[1..].parse().map_or(4, |bits: usize| bits / 8)
    }
}

/// One struct of the corpus.
pub struct Case {
    entry: &'static Entry,
    /// Every scalar in it.
    pub probes: Vec<Probe>,
    /// Whether it, or a struct within it, has `#[gpu(pad_before)]`.
    pub has_pad_before: bool,
}

/// The constant buffers.
#[must_use]
pub fn cases() -> Vec<Case> {
    cases_of(LayoutKind::Cbuffer)
}

/// The structs of one layout.
#[must_use]
pub fn cases_of(kind: LayoutKind) -> Vec<Case> {
    let lines = include_str!(concat!(env!("OUT_DIR"), "/probes.txt")).lines();
    let probe = |text: &'static str| {
        let (scalar, path) = text.split_at(text.find('.').expect("a path starts with a member"));
        Probe { scalar, path }
    };
    ENTRIES
        .iter()
        .zip(lines)
        .filter(|(entry, _)| entry.layout.kind() == kind)
        .map(|(entry, line)| {
            let (has_pad_before, probes) = line.split_once(' ').expect("a flag, then the probes");
            Case {
                entry,
                probes: probes.split(' ').map(probe).collect(),
                has_pad_before: has_pad_before == "true",
            }
        })
        .collect()
}

impl Case {
    /// `Single…` holds one type on its own; the rest are random.
    #[must_use]
    pub fn name(&self) -> &'static str {
        self.entry.layout.name()
    }

    /// What the library says of it.
    #[must_use]
    pub fn layout(&self) -> &'static Layout {
        self.entry.layout
    }

    /// FXC has no 16- or 64-bit integers.
    #[must_use]
    pub fn suits_fxc(&self) -> bool {
        self.probes.iter().all(|probe| !matches!(probe.scalar, "i16" | "u16" | "i64" | "u64"))
            && !self.header(Form::of(self.layout().kind())[0]).contains("uint16_t")
    }

    /// The text of its header.
    #[must_use]
    pub fn header(&self, form: Form) -> String {
        self.bind(Header::new(), form).render().expect("the corpus has no clashing names")
    }

    /// `header` with the struct in it.
    pub fn bind(&self, header: Header, form: Form) -> Header {
        (self.entry.bind)(header, form)
    }

    /// The name and the call of each of a `webgl` struct's uniforms.
    #[must_use]
    pub fn uniforms(&self) -> Vec<(String, &'static str)> {
        (self.entry.uniforms)()
    }

    /// `count` random values of it.
    #[must_use]
    pub fn draw(&self, seed: u64, count: usize) -> Drawn {
        (self.entry.draw)(seed, count)
    }
}
