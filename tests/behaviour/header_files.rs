//! `write` and `check`.

use std::fs::{self, File};
use std::time::SystemTime;

use gpu_constants::{GpuConstants, Header, HeaderError};

use crate::empty_folder;

#[derive(GpuConstants)]
struct Fog {
    near: f32,
    far: f32,
}

fn header() -> Header {
    Header::new().cbuffer::<Fog>(0)
}

#[test]
fn write_makes_folders_and_leaves_only_the_header() {
    let folder = empty_folder("new").join("a b/größe");
    header().write(folder.join("fog.hlsli")).unwrap();
    assert_eq!(fs::read_to_string(folder.join("fog.hlsli")).unwrap(), header().render().unwrap());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_copy_as_editors_save_it_is_current_and_is_not_rewritten() {
    let (path, text) = (empty_folder("saved").join("fog.hlsli"), header().render().unwrap());
    for saved in [text.clone(), text.replace('\n', "\r\n"), format!("\u{feff}{text}"), text.trim_end().into()]
    {
        fs::write(&path, &saved).unwrap();
        File::options().write(true).open(&path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        header().check(&path).unwrap();
        header().write(&path).unwrap();
        assert_eq!(fs::metadata(&path).unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
    }
}

#[cfg(unix)]
#[test]
fn write_replaces_the_file_in_one_step_and_through_a_link() {
    let folder = empty_folder("replaced");
    let (real, link) = (folder.join("real.hlsli"), folder.join("link.hlsli"));
    fs::write(&real, "old").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    let opened_before = File::open(&real).unwrap();
    header().write(&link).unwrap();
    assert_eq!(std::io::read_to_string(opened_before).unwrap(), "old");
    header().check(&real).unwrap();
}

#[test]
fn check_shows_the_lines_that_differ() {
    let path = empty_folder("stale").join("fog.hlsli");
    let text = header().render().unwrap();
    let stale = text.replace("    float near; // offset 0\n", "").replace("float far; ", "uint far;");
    fs::write(&path, stale + "// mine\n").unwrap();
    let Err(HeaderError::Stale { difference, .. }) = header().check(&path) else { panic!("not stale") };
    let expected = "\
-   10 |     uint far; // offset 4
+   10 |     float near; // offset 0
+   11 |     float far;  // offset 4
-   17 | // mine";
    assert_eq!(difference, expected);
}

#[test]
fn a_path_that_cannot_be_used_is_named() {
    let folder = empty_folder("unusable");
    fs::write(folder.join("file"), "").unwrap();
    fs::create_dir(folder.join("folder")).unwrap();
    for path in [folder.join("file/fog.hlsli"), folder.join("folder")] {
        let error = header().write(&path).unwrap_err().to_string();
        assert!(error.starts_with(&format!("cannot write {}: ", path.display())), "{error}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2, "no draft is left behind");
    assert!(matches!(header().check(folder.join("missing.hlsli")), Err(HeaderError::Read { .. })));
}
