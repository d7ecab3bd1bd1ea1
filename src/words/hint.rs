use super::{disks, peg_name};
use crate::puzzle::Setup;
use crate::solver::Hint;

pub fn hint_reason(setup: &Setup, Hint { next, key, .. }: Hint) -> String {
    let name = |peg| peg_name(setup, peg);
    let verb = if setup.goal.peg_of(key.disk) == Some(key.route.to) {
        "must reach"
    } else {
        "is bound for"
    };
    let aim = format!("Disk {} {verb} {}", key.disk, name(key.route.to));
    match setup.is_classic() {
        _ if next == key => format!("{aim}, and its way is clear"),
        true => {
            let smaller = key.disk.size - 1;
            let go = if smaller == 1 { "goes" } else { "go" };
            format!("{aim}, so {} {go} to {} first", disks(smaller), name(key.route.spare()))
        }
        false => {
            format!("{aim}; disk {} to {} starts to make way", next.disk, name(next.route.to))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::Solver;
    use crate::testing::{custom, standard};

    fn first_hint(setup: &Setup) -> String {
        hint_reason(setup, Solver::new(setup).hint(&setup.start, 0).unwrap())
    }

    #[test]
    fn a_hint_gives_its_reason() {
        assert_eq!(
            first_hint(&standard("classic", 4)),
            "Disk 4 must reach Destination, so disks 1–3 go to Auxiliary first"
        );
        assert_eq!(
            first_hint(&custom("classic", "3/-/2,1", "2,1/-/3")),
            "Disk 3 is bound for Peg 2, and its way is clear"
        );
        assert_eq!(
            first_hint(&standard("cyclic", 2)),
            "Disk 2 is bound for Auxiliary; disk 1 to Auxiliary starts to make way"
        );
    }
}
