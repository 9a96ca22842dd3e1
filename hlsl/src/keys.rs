//! The names of the drift check's options. The derive knows them even where the reader is not built.

/// Those that pick a buffer, and so belong to one `matches` attribute.
pub const CHOICE_KEYS: [&str; 2] = ["buffer", "register"];

/// Those that a package can also state once.
pub const SETTING_KEYS: [&str; 6] =
    ["include_dirs", "defines", "matrix_order", "enable_16bit_types", "use_dx_layout", "pads"];
