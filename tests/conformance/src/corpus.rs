//! The structs that the build script made.

use gpu_constants::{GpuConstants, Header, Layout, Matrix};

use crate::sample::{Hole, Sample, Sampler, sample_fields};
use crate::values::{Drawn, draw};

include!(concat!(env!("OUT_DIR"), "/corpus.rs"));

struct Entry {
    layout: &'static Layout,
    header: fn(Form) -> Header,
    draw: fn(u64, usize) -> Drawn,
}

const fn case<T: GpuConstants + Sample + 'static>() -> Entry {
    let header = |form| match form {
        Form::Cbuffer => Header::new().cbuffer::<T>(0),
        Form::ConstantBuffer => Header::new().constant_buffer::<T>("root", 0),
    };
    Entry { layout: T::LAYOUT, header, draw: draw::<T> }
}

/// How a header binds a struct.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// `cbuffer`, with the members as globals.
    Cbuffer,
    /// `ConstantBuffer<T> root`.
    ConstantBuffer,
}

/// One scalar of a struct.
#[derive(Clone, Copy)]
pub struct Probe {
    /// Its Rust type.
    pub scalar: &'static str,
    /// The HLSL that reaches it from the struct: `.m1[2].m0._m21`.
    pub path: &'static str,
}

/// One struct of the corpus.
pub struct Case {
    entry: &'static Entry,
    /// Every scalar in it.
    pub probes: Vec<Probe>,
}

/// The whole corpus.
#[must_use]
pub fn cases() -> Vec<Case> {
    let lines = include_str!(concat!(env!("OUT_DIR"), "/probes.txt")).lines();
    let probe = |text: &'static str| {
        let (scalar, path) = text.split_at(text.find('.').expect("a path starts with a member"));
        Probe { scalar, path }
    };
    ENTRIES
        .iter()
        .zip(lines)
        .map(|(entry, line)| Case { entry, probes: line.split(' ').map(probe).collect() })
        .collect()
}

impl Case {
    /// `Single…` holds one type on its own; `Random…` is the rest.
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
    }

    /// The text of its header.
    #[must_use]
    pub fn header(&self, form: Form) -> String {
        (self.entry.header)(form).render().expect("the corpus has no clashing names")
    }

    /// `count` random values of it.
    #[must_use]
    pub fn draw(&self, seed: u64, count: usize) -> Drawn {
        (self.entry.draw)(seed, count)
    }
}
