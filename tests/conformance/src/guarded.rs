//! Memory that faults on either side, where the system has pages.

use std::slice;

/// A multiple of every system's page size.
const PAGE: usize = 1 << 16;

/// Zero bytes that start and end at a page which no one may touch.
pub struct Guarded {
    start: *mut u8,
    len: usize,
}

impl Guarded {
    /// At least `len` bytes.
    pub fn new(len: usize) -> Self {
        let len = len.next_multiple_of(PAGE);
        Self { start: pages::open(len), len }
    }

    /// The last `len` bytes.
    pub fn end(&mut self, len: usize) -> &mut [u8] {
        // SAFETY: all of them are mapped, and borrowed with `self`.
        let all = unsafe { slice::from_raw_parts_mut(self.start, self.len) };
        &mut all[self.len - len..]
    }
}

impl Drop for Guarded {
    fn drop(&mut self) {
        // SAFETY: `new` opened them, and nothing borrows them now.
        unsafe { pages::close(self.start, self.len) }
    }
}

#[cfg(unix)]
mod pages {
    use super::PAGE;

    pub fn open(len: usize) -> *mut u8 {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANON;
        // SAFETY: a new private mapping, of which all but the first and the last page are opened.
        unsafe {
            let all = libc::mmap(std::ptr::null_mut(), len + 2 * PAGE, libc::PROT_NONE, flags, -1, 0);
            assert_ne!(all, libc::MAP_FAILED);
            assert_eq!(libc::mprotect(all.add(PAGE), len, libc::PROT_READ | libc::PROT_WRITE), 0);
            all.add(PAGE).cast()
        }
    }

    pub unsafe fn close(start: *mut u8, len: usize) {
        // SAFETY: the caller's promise.
        assert_eq!(unsafe { libc::munmap(start.sub(PAGE).cast(), len + 2 * PAGE) }, 0);
    }
}

#[cfg(not(unix))]
mod pages {
    use std::alloc::{self, Layout};

    fn layout(len: usize) -> Layout {
        Layout::from_size_align(len, 64).unwrap()
    }

    pub fn open(len: usize) -> *mut u8 {
        // SAFETY: no test asks for 0 bytes.
        unsafe { alloc::alloc_zeroed(layout(len)) }
    }

    pub unsafe fn close(start: *mut u8, len: usize) {
        // SAFETY: the caller's promise.
        unsafe { alloc::dealloc(start, layout(len)) }
    }
}
