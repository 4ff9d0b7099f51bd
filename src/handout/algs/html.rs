//! A sheet as a web page that needs nothing but the files beside it.
//!
//! Its script is the same for every sheet, and reads the cases from the page. So no user's text is ever in it.

use std::fmt::{self, Display, Formatter};

use super::sheet::{AlgSheet, Length, ShownAlg, ShownCase};

/// What the pictures' files are like.
pub(crate) struct PageMedia {
    /// Their width and height, which the page reserves before they load.
    pub size: [u32; 2],
    pub is_video: bool,
    /// The address of the script of `<cube-reel>`, where cases have players.
    pub player_script: Option<String>,
}

struct Page<'a> {
    sheet: &'a AlgSheet,
    media: PageMedia,
}

impl AlgSheet {
    /// Marks a page as one that may be replaced.
    pub(crate) const SIGNATURE: &'static str = r#"<meta name="generator" content="cubereel">"#;

    pub(crate) fn to_html(&self, media: PageMedia) -> String {
        Page { sheet: self, media }.to_string()
    }
}

impl Display for Page<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (title, groups) = (Text(&self.sheet.title), self.sheet.groups());
        writeln!(f, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n{}", AlgSheet::SIGNATURE)?;
        writeln!(f, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        writeln!(f, "<title>{title}</title>\n<style>\n{}</style>", include_str!("page.css"))?;
        if let Some(script) = &self.media.player_script {
            writeln!(f, "<style>\n{}</style>", include_str!("player.css"))?;
            writeln!(f, r#"<script defer src="{}"></script>"#, Text(script))?;
        }
        writeln!(f, "<header><h1 dir=\"auto\">{title}</h1><p>{}</p></header>", self.sheet.subtitle())?;
        // Without the script, the box would do nothing.
        writeln!(
            f,
            r#"<search hidden><input type="search" aria-label="Search" placeholder="Search names, moves and notes" "#
        )?;
        writeln!(f, r#"autocapitalize="off" autocomplete="off" spellcheck="false"><output></output></search>"#)?;
        if groups.len() > 1 {
            write!(f, r#"<nav aria-label="Contents">"#)?;
            for (group, number) in groups.iter().zip(1..).filter(|(group, _)| !group.name.is_empty()) {
                write!(
                    f,
                    r##"<a href="#group-{number}"><bdi>{}</bdi> <small>{}</small></a>"##,
                    Text(group.name),
                    group.cases.len()
                )?;
            }
            writeln!(f, "</nav>")?;
        }
        writeln!(f, "<main>")?;
        for (group, number) in groups.iter().zip(1..) {
            writeln!(f, r#"<section id="group-{number}">"#)?;
            if !group.name.is_empty() {
                writeln!(f, r#"<h2 dir="auto">{}</h2>"#, Text(group.name))?;
            }
            group.cases.iter().try_for_each(|(_, case)| self.write_case(f, case))?;
            writeln!(f, "</section>")?;
        }
        let for_players = if self.media.player_script.is_some() { include_str!("player.js") } else { "" };
        writeln!(f, "</main>\n<script>\n{}{for_players}</script>\n</html>", include_str!("page.js"))
    }
}

impl Page<'_> {
    fn write_case(&self, f: &mut Formatter<'_>, case: &ShownCase) -> fmt::Result {
        let (name, [width, height]) = (Text(&case.name), self.media.size);
        let size = format!(r#"width="{width}" height="{height}""#);
        write!(f, "<figure{}>", if case.faults.is_empty() { "" } else { r#" class="failed""# })?;
        match case.file.as_deref().map(Text) {
            Some(file) if self.media.is_video => {
                write!(f, r#"<video src="{file}" {size} controls loop muted playsinline preload="metadata"></video>"#)?;
            }
            Some(file) => write!(f, r#"<a href="{file}"><img src="{file}" {size} alt="{name}" loading="lazy"></a>"#)?,
            None => {}
        }
        write!(f, r#"<figcaption><h3 dir="auto">{name}</h3>"#)?;
        if let Some(probability) = &case.probability {
            write!(f, r#"<small title="How often it comes up">{probability}</small>"#)?;
        }
        write!(f, "<ul>")?;
        case.algs.iter().try_for_each(|alg| write_alg(f, alg))?;
        write!(f, "</ul>")?;
        for (class, texts) in [("note", &case.notes), ("fault", &case.faults)] {
            texts.iter().try_for_each(|text| write!(f, r#"<p class="{class}" dir="auto">{}</p>"#, Text(text)))?;
        }
        write!(f, "</figcaption>")?;
        if !case.player.is_empty() {
            write_player(f, case)?;
        }
        writeln!(f, "</figure>")
    }
}

fn write_player(f: &mut Formatter<'_>, case: &ShownCase) -> fmt::Result {
    write!(f, r#"<cube-reel aria-label="{}" controls="buttons""#, Text(&case.name))?;
    for (name, text) in &case.player {
        // HTML has its own use for these two.
        let prefix = if matches!(*name, "style" | "title") { "data-" } else { "" };
        write!(f, r#" {prefix}{name}="{}""#, Text(text))?;
    }
    write!(f, "></cube-reel>")
}

fn write_alg(f: &mut Formatter<'_>, alg: &ShownAlg) -> fmt::Result {
    let (moves, remark) = alg.moves_and_remark();
    write!(f, "<li><p>")?;
    if !alg.opening.is_empty() {
        write!(f, r#"<i title="Do this first">[{}]</i> "#, alg.opening)?;
    }
    write!(f, r#"<span class="moves" translate="no">{}</span>"#, Text(moves))?;
    if !remark.is_empty() {
        write!(f, r#" <bdi class="note">{}</bdi>"#, Text(remark))?;
    }
    match alg.length {
        Some(Length::Moves(metrics)) => write!(f, r#"</p><small title="{metrics}">{}</small></li>"#, metrics.stm),
        Some(Length::Slices(slices)) => write!(f, r#"</p><small title="Slices">{slices}</small></li>"#),
        None => write!(f, "</p></li>"),
    }
}

/// Users' text, which stays text in an element or in quotes.
struct Text<'a>(&'a str);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for c in self.0.chars() {
            match c {
                '&' => f.write_str("&amp;"),
                '<' => f.write_str("&lt;"),
                '>' => f.write_str("&gt;"),
                '"' => f.write_str("&quot;"),
                _ if c.is_control() && c != '\n' => f.write_str(" "),
                _ => write!(f, "{c}"),
            }?;
        }
        Ok(())
    }
}
