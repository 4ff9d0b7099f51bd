mod formats;
mod layouts;
mod scrambles;

use super::*;

fn read(bytes: impl Into<Vec<u8>>, extension: Extension) -> Result<Sheet> {
    SheetReader::default().parse(bytes.into(), extension)
}

fn sheet(bytes: impl Into<Vec<u8>>) -> Sheet {
    read(bytes, Extension::Other).unwrap()
}

fn refusal(bytes: impl Into<Vec<u8>>, is_table: bool) -> String {
    read(bytes, if is_table { Extension::Table } else { Extension::Other }).unwrap_err().to_string()
}

/// `name=moves/setup` for each case, and its place if it has a fault.
fn summary(sheet: &Sheet) -> Vec<String> {
    let case = |case: &SheetCase| {
        let moves: Vec<&str> = case.algs.iter().map(|alg| alg.moves.as_str()).collect();
        let fault = case.fault_of(0).map_or(String::new(), |_| format!(" !{}", case.place));
        format!("{}={}/{}{fault}", case.name, moves.join("|"), case.setting("setup"))
    };
    sheet.cases.iter().map(case).collect()
}
