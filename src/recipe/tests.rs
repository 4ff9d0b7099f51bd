use super::*;
use crate::Result;
use crate::film::FileSettings;
use crate::film::Film;
use crate::look::Look;
use crate::puzzle::cube::{Face, Facelet};
use crate::setting::Settings;
use crate::testing::{pyraminx_after, size, state_after};
use crate::timeline::Timing;

fn film(settings: &[(&str, &str)]) -> Result<Film> {
    settings.iter().try_fold(Recipe::default(), |recipe, (name, text)| recipe.with(name, text))?.film()
}

#[test]
fn a_setting_beats_the_link_which_beats_the_defaults() {
    let link = "alg.cubing.net/?puzzle=4x4x4&setup=Rw&alg=U&stage=OLL&title=Hi";
    let film = film(&[("title", "Mine"), ("url", link), ("setup", "F")]).unwrap();
    assert_eq!(film.script().end(), state_after(4, "F U"));
    assert_eq!((film.look().mask.to_string(), film.look().title.as_str()), ("OLL".into(), "Mine"));
}

#[test]
fn a_twizzle_link_is_read_in_its_notation() {
    let link = |moves: &str| Recipe::from_link(&format!("alpha.twizzle.net/edit/?puzzle=pyraminx&alg={moves}"))?.film();
    assert_eq!(link("BR+Lv").unwrap().script().end(), pyraminx_after("Rw [l]"));
    assert!(link("Rw").unwrap_err().to_string().starts_with("the link's alg, line 1, column 1: Rw is not twizzle"));
}

#[test]
fn a_link_that_is_anchored_at_its_end_ends_exactly_solved() {
    for moves in ["z2_R_U", "r_U_R-", "y_M_x"] {
        let film = film(&[("url", &format!("alg.cubing.net/?type=alg&alg={moves}"))]).unwrap();
        assert_eq!(film.script().end(), state_after(3, ""), "{moves}");
    }
}

/// The places of the stickers that are in full colour when the film ends.
fn shown_at_end(settings: &[(&str, &str)]) -> Vec<Facelet> {
    let film = film(settings).unwrap();
    let moment = film.moment(film.length());
    let colours = film.look().scheme.colours();
    let is_shown = |at: &Facelet| colours.contains(&moment.sticker(at.id(size(3))).colour);
    Facelet::all(size(3)).filter(is_shown).collect()
}

#[test]
fn a_links_mask_belongs_to_the_cube_before_any_rotation() {
    let link = "alpha.twizzle.net/edit/?stickering=PLL&setup-alg=U&alg=x+R+R%27+x%27";
    let shown = shown_at_end(&[("url", link)]);
    assert!(!shown.is_empty() && shown.iter().all(|at| at.cubie(size(3)).depth(Face::U, size(3)) == 0), "{shown:?}");
}

#[test]
fn the_mask_of_a_roux_case_marks_the_pieces_that_end_in_its_places() {
    let shown = shown_at_end(&[("alg", "M' U M'"), ("case", "on"), ("mask", "UL+UR")]);
    let faces: Vec<_> = shown.iter().map(|at| at.face).collect();
    assert_eq!(faces, [Face::U, Face::U, Face::R, Face::L]);
}

#[test]
fn a_scramble_of_another_puzzle_is_made_with_a_warning() {
    let scramble = "Rw U Fw' D2 Uw L B Rw2 F' ".repeat(5);
    let warnings = |settings: &[(&str, &str)]| film(settings).unwrap().script().warnings().concat();
    assert!(warnings(&[("alg", &scramble)]).contains("look like a scramble for a 4x4"));
    assert!(warnings(&[("setup", "U L R' B U' R L' B' U R' L u' b")]).contains("pyraminx"));
    assert_eq!(warnings(&[("alg", &scramble), ("puzzle", "3")]), "");
}

#[test]
fn a_film_is_made_again_from_its_description() {
    for settings in [
        &[("alg", "R U // pair"), ("case", "on"), ("top", "yellow"), ("hold", "2"), ("captions", "on")][..],
        &[("state", "yyyy oooo gggg wwww rrrr bbbb"), ("setup", "R"), ("solve", "blind"), ("stage", "corners")],
        &[("puzzle", "pyraminx"), ("seed", "3"), ("front", "red"), ("mask", "V+u"), ("mask-rotation", "[l]")],
        &[("puzzle", "pyraminx"), ("notation", "sheet"), ("alg", "Rw"), ("camera", "30,35")],
    ] {
        let first = film(settings).unwrap();
        let described = describe(&first, Look::default());
        let again = film(&described.iter().map(|(name, text)| (*name, text.as_str())).collect::<Vec<_>>()).unwrap();
        assert_eq!((again.look(), again.timing()), (first.look(), first.timing()));
        assert_eq!((again.script().start(), again.script().turns()), (first.script().start(), first.script().turns()));
    }
}

#[test]
fn what_a_puzzle_lacks_is_refused_by_name() {
    for (name, text, cause) in [
        ("lowercase", "slice", "`lowercase` is for cubes"),
        ("top", "red", "`top`: a pyraminx has no face on top"),
        ("colors", "red,green,blue,white,black,pink", "takes 4 colours, for F,L,R,D, not 6"),
        ("labels", "speffz", "no lettering scheme"),
        ("mask", "pll", "no mask PLL"),
        ("track", "UFR", "no piece UFR"),
        ("mask-rotation", "z2", "no move z2"),
        ("notation", "sign", "no sign notation, only wca, twizzle, sheet"),
        ("solve", "blind", "is for cubes"),
        ("alg", "R // @mask oll", "column 12: @mask: a pyraminx has no mask OLL"),
        ("speed", "2", "not a setting"),
    ] {
        let error = film(&[("puzzle", "pyraminx"), ("setup", "U"), (name, text)]).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn no_two_settings_share_a_name() {
    fn names<T: Settings>() -> Vec<&'static str> {
        T::TABLE.iter().map(|setting| setting.name).collect()
    }
    let all = [
        names::<PlaySettings>(),
        names::<Hold>(),
        names::<Theme>(),
        names::<Timing>(),
        names::<Look>(),
        names::<FileSettings>(),
    ]
    .concat();
    assert_eq!(all.iter().collect::<std::collections::HashSet<_>>().len(), all.len());
}

#[test]
fn a_bad_move_in_a_link_is_placed() {
    let mut recipe = Recipe::default();
    recipe.set("url", "alg.cubing.net/?setup=R_Q").unwrap();
    let error = recipe.film().err().unwrap().to_string();
    assert!(error.contains("the link's setup, line 1, column 3"), "{error}");
}
