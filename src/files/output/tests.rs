use tempfile::TempDir;

use super::*;

/// A folder with an earlier `a.mp4`, and a finished draft for it that ends with these calls.
fn finished(calls: LastCalls) -> (TempDir, Draft) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.mp4");
    fs::write(&path, "earlier").unwrap();
    let draft = Draft { calls, ..draft(&path, b"finished").unwrap() };
    (folder, draft)
}

/// Each file as `name: text`.
fn contents(folder: &TempDir) -> Vec<String> {
    let describe =
        |entry: fs::DirEntry| format!("{}: {}", entry.file_name().display(), fs::read_to_string(entry.path()).unwrap());
    let mut all: Vec<_> = folder.path().read_dir().unwrap().map(|entry| describe(entry.unwrap())).collect();
    all.sort();
    all
}

#[test]
fn a_finished_recording_outlives_a_failure_of_its_last_step() {
    let open_in_a_player = |from: &Path, to: &Path| {
        if to.exists() { Err(ErrorKind::PermissionDenied.into()) } else { fs::rename(from, to) }
    };
    for calls in [
        LastCalls { rename: open_in_a_player, ..REAL_CALLS },
        LastCalls { rename: |_, _| Err(ErrorKind::ResourceBusy.into()), ..REAL_CALLS },
        LastCalls { sync: |_| Err(ErrorKind::TimedOut.into()), ..REAL_CALLS },
    ] {
        let (folder, draft) = finished(calls);
        fs::write(folder.path().join("a.new.mp4"), "the user's").unwrap();
        let error = draft.publish_or_keep().unwrap_err();
        assert!(!error.is_bad_input() && error.to_string().ends_with("a.new-2.mp4"), "{error}");
        assert_eq!(contents(&folder), ["a.mp4: earlier", "a.new-2.mp4: finished", "a.new.mp4: the user's"]);
    }
}

#[test]
fn a_small_file_that_cannot_have_its_name_leaves_nothing() {
    let (folder, draft) = finished(LastCalls { rename: |_, _| Err(ErrorKind::ResourceBusy.into()), ..REAL_CALLS });
    assert!(draft.publish().is_err());
    assert_eq!(contents(&folder), ["a.mp4: earlier"]);
}

#[test]
fn each_platform_tells_a_missing_sync_from_a_failed_one() {
    // The last two of each are an I/O error and a full disk.
    for (platform, codes) in [
        (Platform::Linux, [22, 95, 5, 28]),
        (Platform::MacOs, [22, 45, 5, 28]),
        (Platform::Windows, [1, 50, 1117, 112]),
    ] {
        let passes = |code| unless_unsupported(Err(io::Error::from_raw_os_error(code)), platform).is_ok();
        assert_eq!(codes.map(passes), [true, true, false, false], "{platform:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_share_without_sync_takes_the_file() {
    let refusals: [fn(&File) -> io::Result<()>; 2] =
        [|_| Err(io::Error::from_raw_os_error(libc::ENOTSUP)), |_| Err(io::Error::from_raw_os_error(libc::EINVAL))];
    for sync in refusals {
        let (folder, draft) = finished(LastCalls { sync, ..REAL_CALLS });
        draft.publish_or_keep().unwrap();
        assert_eq!(contents(&folder), ["a.mp4: finished"]);
    }
}

#[test]
fn free_names_keep_their_extensions() {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    assert_eq!(first_free(&path("v1.2.gif")), path("v1.2.gif"));
    for taken in ["v1.2.gif", "v1.2-2.gif", "frames"] {
        fs::write(path(taken), "").unwrap();
    }
    assert_eq!(first_free(&path("v1.2.gif")), path("v1.2-3.gif"));
    assert_eq!(first_free(&path("frames")), path("frames-2"));
    assert_eq!(free_name(&path("v1.2.gif"), "old"), path("v1.2.old.gif"));
}
