//! Links to alg.cubing.net, alg.garron.us, Twizzle, cubedb and VisualCube. They hold their moves, so nothing is fetched.

mod visualcube;

use std::collections::HashMap;

use crate::error::invalid;
use crate::{Result, limits, value};

#[rustfmt::skip]
const FIELDS: [&str; 26] = [
    "alg", "setup", "setup-alg", "scramble", "type", "setup-anchor", "puzzle", "puzzle-description", "title",
    "stage", "stickering", "scheme", "custom_scheme", "rank", "time", "ini", "cube", "name", "animtype", "pzl", "case",
    "view", "sch", "fd", "fc", "arw",
];

/// The masks that have the same name there and here.
const MASKS: &str = "ll oll pll eoll ocll coll zbll cll ell cpll epll ls vls wv zbls f2l firstlayer daisy cross \
                     firstblock secondblock cmll l6e centers edges corners eo eoline eocross 2x2x2 2x2x3 l2c l2e";
#[rustfmt::skip]
const MASK_ALIASES: [(&str, &str); 10] = [
    ("wvls", "wv"), ("lsocll", "wv"), ("lsoll", "vls"), ("centers-only", "centers"),
    ("experimental-fto-fc", "fc"), ("experimental-fto-f2t", "f2t"), ("experimental-fto-sc", "sc"),
    ("experimental-fto-l2c", "l2c"), ("experimental-fto-lbt", "lbt"), ("experimental-fto-l3t", "l3t"),
];

/// How alg.cubing.net writes moves, in the order in which that is undone.
const ESCAPES: [(&str, &str); 6] = [("-", "'"), ("&#45;", "-"), ("+", " "), ("&#2b;", "+"), ("_", " "), ("&#95;", "_")];

/// What a link asks to be shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Link {
    /// As the link names it. It may be none of ours, which matters only if it is used.
    pub puzzle: Option<String>,
    /// As text, since the puzzle says how it is read.
    pub setup: String,
    pub alg: String,
    /// Its moves are in the notation of cubing.js.
    pub is_twizzle: bool,
    /// The moves lead to the setup's state rather than from it.
    pub ends_at_setup: bool,
    /// As `--mask` takes it.
    pub mask: Option<String>,
    /// How the solved cube is held when the mask is chosen.
    pub mask_rotation: String,
    pub title: Option<String>,
    /// How long the solve took, as `--time` takes it.
    pub time: Option<String>,
    /// A picture of it is the view from above.
    pub is_top_view: bool,
    /// As `--colors` takes it.
    pub scheme: Option<String>,
    /// What the link asks for and will not get.
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Site {
    AlgCubing,
    /// Its forerunner, which spells moves alike.
    Garron,
    Twizzle,
    Cubedb,
    VisualCube,
}

impl Site {
    fn of(link: &str) -> Option<Self> {
        let address = without_protocol(link).unwrap_or(link);
        let host = address.split(['/', '?', '#']).next().filter(|host| host.len() < 256)?.to_ascii_lowercase();
        let path = address.split(['?', '#']).next()?;
        if !path.contains(char::is_whitespace) && path.to_ascii_lowercase().ends_with("/visualcube.php") {
            return Some(Self::VisualCube);
        }
        let sites = [
            ("alg.cubing.net", Self::AlgCubing),
            ("alg.garron.us", Self::Garron),
            ("twizzle.net", Self::Twizzle),
            ("cubedb.net", Self::Cubedb),
        ];
        let is_subdomain = |prefix: &str| prefix.is_empty() || (prefix.ends_with('.') && !prefix.contains(' '));
        sites.into_iter().find(|(domain, _)| host.strip_suffix(domain).is_some_and(is_subdomain)).map(|(_, site)| site)
    }

    fn unescape(self, moves: &str) -> String {
        match self {
            Self::AlgCubing | Self::Garron => {
                ESCAPES.iter().fold(moves.to_owned(), |text, (from, to)| text.replace(from, to))
            }
            Self::Twizzle | Self::VisualCube => moves.to_owned(),
            Self::Cubedb => moves.replace('_', " ").replace('-', "'"),
        }
    }
}

impl Link {
    /// Whether pasted text is meant as a link rather than as moves.
    pub(crate) fn looks_like(text: &str) -> bool {
        let link = unwrapped(text);
        without_protocol(link).is_some() || Site::of(link).is_some()
    }

    pub(crate) fn parse(text: &str) -> Result<Self> {
        if text.len() > limits::NOTATION_BYTES {
            return Err(invalid!("the link is longer than the limit of {} MiB", limits::NOTATION_BYTES >> 20));
        }
        let text = unwrapped(text);
        let site = Site::of(text).ok_or_else(|| {
            let sites = "alg.cubing.net, Twizzle, cubedb.net, alg.garron.us or VisualCube";
            invalid!("{} is not a link to {sites}; links are never fetched", quoted(text))
        })?;
        let mut link = Self::default();
        let query = link.query_of(text);
        let fields = fields(&query)?;
        let field = |name: &str| fields.get(name).cloned();
        let moves = |name: &str| respelt(&site.unescape(&field(name).unwrap_or_default()), site);
        link.alg = moves("alg");
        link.is_twizzle = site == Site::Twizzle;
        link.puzzle = field("puzzle").or(field("puzzle-description"));
        link.title = field("title");
        match site {
            Site::AlgCubing => {
                link.setup = moves("setup");
                link.ends_at_setup = matches!(field("type").as_deref(), Some("alg" | "reconstruction-end-with-setup"));
                link.set_mask(field("stage"));
                link.set_scheme(field("scheme"), field("custom_scheme"));
            }
            Site::Garron => {
                (link.setup, link.puzzle) = (moves("ini"), field("cube"));
                link.title = link.title.or(field("name")).map(|title| title.replace('_', " "));
                link.ends_at_setup = field("animtype").as_deref() == Some("solve") && link.setup.is_empty();
                link.set_mask(field("stage"));
            }
            Site::VisualCube => {
                link.read_visualcube(&fields, moves("case"));
                return Ok(link);
            }
            Site::Twizzle => {
                link.setup = moves("setup-alg");
                link.ends_at_setup = field("setup-anchor").as_deref() == Some("end");
                link.set_mask(field("stickering"));
                if ["R++", "D++"].iter().any(|signs| query.contains(signs))
                    && link.puzzle.as_deref() == Some("megaminx")
                {
                    link.warnings.push("in a link, + is a space; write R++ as R%2B%2B".to_owned());
                }
            }
            Site::Cubedb => {
                link.setup = moves("scramble");
                link.puzzle = link.puzzle.or(field("rank"));
                link.set_time(field("time"));
                link.title = link.title.map(|title| title.replace('_', " "));
            }
        }
        if link.setup.trim().is_empty() && link.alg.trim().is_empty() {
            link.warnings.push("the link holds no moves; a short link must first be opened in a browser".to_owned());
        }
        Ok(link)
    }

    /// What follows the `?`, mended of what web pages and e-mail do to links.
    fn query_of(&mut self, text: &str) -> String {
        let mut query = text.split_once('?').map_or("", |(_, query)| query).replace("&amp;", "&");
        for code in ["45", "2b", "95"] {
            query = query.replace(&format!("&#{code};"), &format!("%26%23{code};"));
        }
        if let Some(hash) = query.find('#') {
            if hash + 1 < query.len() {
                self.warnings.push(format!("the link's end, {}, is no part of its moves", quoted(&query[hash..])));
            }
            query.truncate(hash);
        }
        // As in a browser, line breaks are only where the link was wrapped.
        query.replace(['\r', '\n'], "")
    }

    fn set_mask(&mut self, stage: Option<String>) {
        let Some(stage) = stage else { return };
        let same = MASKS.split(' ').map(|name| (name, name));
        match same.chain(MASK_ALIASES).find(|(theirs, _)| theirs.eq_ignore_ascii_case(&stage)) {
            Some((_, ours)) => self.mask = Some(ours.to_owned()),
            None if stage.eq_ignore_ascii_case("full") => {}
            None => self.warnings.push(format!("there is no mask like the link's {}; none is used", quoted(&stage))),
        }
    }

    fn set_time(&mut self, time: Option<String>) {
        let Some(time) = time else { return };
        match value::solve_time(&time) {
            Ok(_) => self.time = Some(time),
            Err(_) => self.warnings.push(format!("the link's time, {}, is not used", quoted(&time))),
        }
    }

    fn set_scheme(&mut self, scheme: Option<String>, custom: Option<String>) {
        let Some(scheme) = scheme else { return };
        self.scheme = match scheme.as_str() {
            "boy" => Some("western".to_owned()),
            "japanese" => Some(scheme.clone()),
            "custom" => custom_scheme(custom.as_deref().unwrap_or("grobyw")),
            _ => None,
        };
        if self.scheme.is_none() {
            self.warnings.push(format!("the link's colour scheme, {}, is not used", quoted(&scheme)));
        }
    }
}

/// The moves as they are written here, where the site reads the same text in another way.
fn respelt(moves: &str, site: Site) -> String {
    let (mut written, mut rest) = (String::new(), moves);
    while let Some(next) = rest.chars().next() {
        let mut length = next.len_utf8();
        if let Some(comment) = comment_length(rest) {
            length = comment;
            written += &rest[..length];
        } else if let (Site::AlgCubing, Some(time)) = (site, time_length(rest)) {
            // There it notes the time since the start, and the moves do not wait for it.
            length = time;
        } else if let Some(rotation) = repeat_like_length(rest, &written) {
            length = rotation;
            written += &format!("{{{}}}", &rest[..length]);
        } else {
            written.push(next);
        }
        rest = &rest[length..];
    }
    written
}

/// In bytes, if `text` begins with a comment.
fn comment_length(text: &str) -> Option<usize> {
    let end = match text.get(..2)? {
        "//" => text.find('\n'),
        "/*" => text[2..].find("*/").map(|at| at + 4),
        _ => return None,
    };
    Some(end.unwrap_or(text.len()))
}

/// The same for a time such as `@1.5s`.
fn time_length(text: &str) -> Option<usize> {
    let rest =
        text.strip_prefix('@')?.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.').strip_prefix('s')?;
    Some(text.len() - rest.len())
}

/// The same for an `x3` after a group, which is a repeat here and a rotation on the sites.
fn repeat_like_length(text: &str, before: &str) -> Option<usize> {
    let rest = text.strip_prefix('x')?.trim_start_matches(|c: char| c.is_ascii_digit());
    let follows_group = before.trim_end_matches([' ', '\'']).ends_with([')', ']']);
    let is_plain =
        matches!(&text[1..text.len() - rest.len()], "" | "1") || (text.starts_with("x2") && before.ends_with(' '));
    (follows_group && !is_plain && !rest.starts_with('\'')).then_some(text.len() - rest.len())
}

/// The colours of U, R, F, D, L and B, from the initials of those of F, R, L, B, D and U.
fn custom_scheme(initials: &str) -> Option<String> {
    let &[front, right, left, back, down, up] = initials.as_bytes() else { return None };
    let name = |initial| {
        ["white", "yellow", "green", "blue", "red", "orange"].into_iter().find(|name| name.as_bytes()[0] == initial)
    };
    let names: Option<Vec<_>> = [up, right, front, down, left, back].into_iter().map(name).collect();
    Some(names?.join(","))
}

/// The fields that are read, where they are there and not blank.
fn fields(query: &str) -> Result<HashMap<&'static str, String>> {
    let mut fields = HashMap::new();
    for (key, value) in form_urlencoded::parse(query.as_bytes()).filter(|(_, value)| !value.trim().is_empty()) {
        let Some(name) = FIELDS.into_iter().find(|&name| name == key) else { continue };
        if fields.entry(name).or_insert_with(|| value.trim().to_owned()) != value.trim() {
            return Err(invalid!("the link gives {name} twice"));
        }
    }
    Ok(fields)
}

/// Without the spaces, quotes and angle brackets that it was copied with.
fn unwrapped(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '<' | '>' | '"' | '\u{200b}' | '\u{feff}'))
}

fn without_protocol(link: &str) -> Option<&str> {
    let (protocol, address) = link.split_once("://")?;
    ["http", "https"].iter().any(|known| known.eq_ignore_ascii_case(protocol)).then_some(address)
}

fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}

#[cfg(test)]
mod tests;
