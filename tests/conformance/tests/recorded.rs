//! The packer against the compilers' recorded answers. Needs only Rust.

use gpu_constants::__private::InstructionSet;
use gpu_constants_conformance::answers::Answers;
use gpu_constants_conformance::corpus::{Case, cases};
use gpu_constants_conformance::verify::verify;

#[test]
fn every_back_end_puts_each_scalar_where_dxc_reads_it() {
    let available: Vec<_> = InstructionSet::ALL.into_iter().filter(|set| set.is_available()).collect();
    println!("instruction sets: {available:?}");
    let answers = Answers::dxc();
    for case in cases() {
        verify(&case, &answers.get(&case));
    }
}

#[test]
fn fxc_reads_the_same_places_in_at_least_500_random_structs() {
    let (dxc, fxc) = (Answers::dxc(), Answers::fxc());
    let cases: Vec<Case> = cases().into_iter().filter(Case::suits_fxc).collect();
    assert!(cases.iter().filter(|case| case.name().starts_with("Random")).count() >= 500);
    for case in &cases {
        assert_eq!(fxc.get(case), dxc.get(case), "{}", case.name());
    }
}
