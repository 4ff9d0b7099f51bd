//! The rows of an export, whose columns are found by the names in its header.

use std::fmt;

/// Where in a competition a scramble was used, in the export's own words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// Such as `WC2019`.
    pub competition: String,
    /// The id of the round's type, such as `1` or `f`.
    pub round: String,
    pub group: String,
    /// Its number within the group.
    pub number: Option<u32>,
    /// It was a spare, for when an attempt went wrong.
    pub is_extra: bool,
}

impl Origin {
    /// The round in words. Each kind has a second id, for when it had a cutoff.
    pub(crate) fn round_name(&self) -> &str {
        match self.round.as_str() {
            "0" | "h" => "qualification",
            "1" | "d" => "first round",
            "2" | "e" => "second round",
            "3" | "g" => "semi-final",
            "b" => "B final",
            "f" | "c" => "final",
            other => other,
        }
    }
}

/// Such as `WC2019, final, group A, scramble 3`.
impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let group = if self.group.is_empty() { String::new() } else { format!("group {}", self.group) };
        let kind = if self.is_extra { "extra" } else { "scramble" };
        let number = self.number.map(|number| format!("{kind} {number}")).unwrap_or_default();
        let parts: Vec<_> = [&self.competition, self.round_name(), &group, &number].into();
        f.write_str(&parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", "))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Scramble,
    Event,
    Competition,
    Round,
    Group,
    Number,
    IsExtra,
    Other,
}

impl Column {
    /// One version of the export writes `eventId`, the other `event_id`.
    fn named(heading: &str) -> Self {
        match heading.replace(['_', ' ', '-'], "").to_ascii_lowercase().as_str() {
            "scramble" => Self::Scramble,
            "eventid" | "event" => Self::Event,
            "competitionid" | "competition" => Self::Competition,
            "roundtypeid" | "roundid" | "round" => Self::Round,
            "groupid" | "group" => Self::Group,
            "scramblenum" => Self::Number,
            "isextra" => Self::IsExtra,
            _ => Self::Other,
        }
    }
}

pub(super) struct Header {
    /// A tab, unless a spreadsheet has saved the file again.
    separator: u8,
    columns: Vec<Column>,
}

/// The fields of a row, by [`Column`].
#[derive(Default, PartialEq, Eq)]
pub(super) struct Row<'a>([&'a str; 8]);

impl Header {
    /// The header that `line` is, if it is that of any table in an export.
    pub(super) fn read(line: &str) -> Option<Self> {
        b"\t,;".iter().find_map(|&separator| {
            let mut columns: Vec<_> = fields(line, separator).map(Column::named).collect();
            let needed = columns.iter().rposition(|&column| column != Column::Other)?;
            columns.truncate(needed + 1);
            let header = Self { separator, columns };
            let has_origins = header.has_scrambles() && header.columns.contains(&Column::Competition);
            (has_origins || header.has_events()).then_some(header)
        })
    }

    pub(super) fn has_scrambles(&self) -> bool {
        self.columns.contains(&Column::Scramble)
    }

    pub(super) fn has_events(&self) -> bool {
        self.columns.contains(&Column::Event)
    }

    /// None if `line` has too few fields.
    pub(super) fn row<'a>(&self, line: &'a str) -> Option<Row<'a>> {
        let mut row = Row::default();
        let mut fields = fields(line, self.separator);
        for &column in &self.columns {
            row.0[column as usize] = fields.next()?;
        }
        Some(row)
    }
}

impl<'a> Row<'a> {
    pub(super) fn scramble(&self) -> &'a str {
        self.0[Column::Scramble as usize]
    }

    pub(super) fn event(&self) -> &'a str {
        self.0[Column::Event as usize]
    }

    /// None in a table that names no competition.
    pub(super) fn origin(&self) -> Option<Origin> {
        let field = |column: Column| self.0[column as usize];
        (!field(Column::Competition).is_empty()).then(|| Origin {
            competition: printable(field(Column::Competition)),
            round: printable(field(Column::Round)),
            group: printable(field(Column::Group)),
            number: field(Column::Number).parse().ok(),
            is_extra: field(Column::IsExtra) == "1" || field(Column::IsExtra).eq_ignore_ascii_case("true"),
        })
    }
}

/// A field as it may be shown on a terminal.
pub(super) fn printable(field: &str) -> String {
    field.chars().filter(|c| !c.is_control()).take(80).collect()
}

/// The export has no quotes, so a stray one must not swallow the rows after it, as it would in a
/// CSV reader. Those that a spreadsheet puts around a field are honoured within the line.
fn fields(line: &str, separator: u8) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest?.trim_start_matches(' ');
        let quoted = text.strip_prefix('"').and_then(|inside| inside.find('"')).map_or(0, |close| close + 2);
        let end = memchr::memchr(separator, &text.as_bytes()[quoted..]).map(|offset| quoted + offset);
        rest = end.map(|end| &text[end + 1..]);
        let field = text[..end.unwrap_or(text.len())].trim();
        Some(field.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).map_or(field, str::trim))
    })
}
