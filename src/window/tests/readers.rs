//! Fuzzing of the files that the window stores.

use crate::files::folders::Folders;
use crate::look::Look;
use crate::testing::fuzz::fuzz;
use crate::window::times::Times;
use crate::window::{SettingsFile, saved};

#[test]
fn fuzz_saved_puzzles() {
    let samples = [
        include_str!("../../../tests/fixtures/window/cube-1.json"),
        include_str!("../../../tests/fixtures/window/cube-2.json"),
        include_str!("../../../tests/fixtures/window/pyraminx-1.json"),
    ];
    let saved_again = |text: &str| {
        let document = saved::read(text, &Look::default())?;
        saved::write(&document.work, &document.painting)
    };
    fuzz(&samples, |text| {
        let once = saved_again(text)?;
        assert_eq!(saved_again(&once).unwrap(), once);
        Ok(())
    });
}

#[test]
fn fuzz_settings_and_times() {
    let samples = [
        include_str!("../../../tests/fixtures/window/settings-1.json"),
        include_str!("../../../tests/fixtures/window/times-1.jsonl"),
    ];
    let home = tempfile::tempdir().unwrap();
    let folders = Folders { config: Some(home.path().into()), data: Some(home.path().into()) };
    fuzz(&samples, |text| {
        for name in ["settings.json", "times.jsonl"] {
            std::fs::write(home.path().join(name), text).unwrap();
        }
        let (_, preferences, _) = SettingsFile::open(&folders);
        let mut times = Times::new(folders.data.clone());
        times.catch_up()?;
        crate::window::cstimer::csv(&times.of_session(preferences.event, ""), &jiff::tz::TimeZone::UTC)?;
        crate::window::cstimer::csv(&times.of_session("333".parse()?, ""), &jiff::tz::TimeZone::UTC).map(drop)
    });
}
