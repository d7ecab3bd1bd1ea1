mod game;
mod puzzle;
mod solver;
#[cfg(test)]
mod testing;
fn main() {}
