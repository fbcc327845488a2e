//! The driver's own function, kept for a replacement to call.

use std::ffi::c_void;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

/// It can be static, because all that a game draws goes through one driver.
pub struct Original(AtomicPtr<c_void>);

impl Original {
    pub const fn new() -> Self {
        Self(AtomicPtr::new(std::ptr::null_mut()))
    }

    /// Returns the address that wgpu gets: none if the driver has none.
    pub fn wrap(&self, original: *const c_void, replacement: *const c_void) -> *const c_void {
        self.0.store(original.cast_mut(), Relaxed);
        if original.is_null() { original } else { replacement }
    }

    /// # Safety
    ///
    /// `F` is the function's type, and `wrap` has stored it.
    pub unsafe fn get<F>(&self) -> F {
        // SAFETY: a function pointer has the size of an address.
        unsafe { std::mem::transmute_copy(&self.0.load(Relaxed)) }
    }
}
