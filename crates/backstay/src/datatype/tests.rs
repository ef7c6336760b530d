use fastrand::Rng;

use super::model::Model;
use super::*;

fn for_random_types(seeds: u64, check: impl Fn(&mut Rng, &Model, u64)) {
    for seed in 0..seeds {
        let rng = &mut Rng::with_seed(seed);
        let model = Model::random(rng, 1 + seed as usize % 4);
        check(rng, &model, seed);
    }
}

fn noise(rng: &mut Rng, bytes: usize) -> Vec<u8> {
    let mut noise = vec![0; bytes];
    rng.fill(&mut noise);
    noise
}

/// Packs and unpacks `count` items, whole and in random ranges, against the displacement of each byte.
fn check_copies(rng: &mut Rng, datatype: &Datatype, places: &[isize], case: &str) {
    let low = places.iter().min().map_or(0, |low| low - 64);
    let memory = noise(rng, places.iter().max().map_or(0, |high| high + 64 - low) as usize);
    let indices: Vec<usize> = places.iter().map(|place| (place - low) as usize).collect();
    let mut distinct = indices.clone();
    distinct.sort_unstable();
    distinct.dedup();
    for round in 0..4 {
        let start = if round == 0 { 0 } else { rng.usize(..=places.len()) };
        let end = if round < 2 { places.len() } else { rng.usize(start..=places.len()) };
        let mut packed = vec![0xa5; end - start + 64];
        // SAFETY: `memory` holds every place.
        unsafe { datatype.pack(memory.as_ptr().wrapping_offset(-low), start, &mut packed[..end - start]) };
        let expected: Vec<u8> =
            indices[start..end].iter().map(|index| memory[*index]).chain([0xa5; 64]).collect();
        assert!(packed == expected, "{case}: packing {start}..{end}");

        let mut runs = Vec::new();
        datatype.for_each_run(start, end - start, |at, bytes| {
            assert!(runs.last() != Some(&(at - 1)), "{case}: runs that touch are one");
            runs.extend(at..at + bytes as isize);
        });
        assert!(runs == places[start..end], "{case}: runs of {start}..{end}");

        let mut teeth = Vec::new();
        datatype.for_each_comb(start, end - start, |comb| {
            comb.teeth().for_each(|at| teeth.extend(at..at + comb.bytes as isize));
        });
        assert!(teeth == places[start..end], "{case}: combs of {start}..{end}");

        if distinct.len() == indices.len() {
            let (mut got, mut expected, incoming) = (memory.clone(), memory.clone(), noise(rng, end - start));
            // SAFETY: `got` holds every place.
            unsafe { datatype.unpack(got.as_mut_ptr().wrapping_offset(-low), start, &incoming) };
            indices[start..end].iter().zip(incoming).for_each(|(index, byte)| expected[*index] = byte);
            assert!(got == expected, "{case}: unpacking {start}..{end}");
        }
    }
}

#[test]
fn random_types_pack_as_their_type_maps_say() {
    for_random_types(600, |rng, model, seed| {
        let count = if model.map.len() < 8 && model.datatype.extent().abs() < 500 {
            rng.usize(..100)
        } else {
            rng.usize(..4)
        };
        check_copies(rng, &model.datatype, &model.bytes(count), &format!("seed {seed}"));
    });
}

#[test]
fn every_block_size_and_gap_is_copied_exactly() {
    let rng = &mut Rng::with_seed(1);
    for (length, gap) in (1..=131).flat_map(|length| [1, 3, 8].map(|gap| (length, gap))) {
        let (count, stride) = (if length < 17 { 101 } else { 5 }, length as isize + gap);
        let datatype = Datatype::vector(count, length, stride, Datatype::of(Element::Byte)).unwrap();
        let places: Vec<_> = (0..count as isize).flat_map(|block| (block * stride..).take(length)).collect();
        check_copies(rng, &datatype, &places, &format!("{length} bytes every {stride}"));
    }
}

#[test]
fn long_lists_of_uneven_runs_are_copied_exactly() {
    for (seed, longest) in (0..30).zip([3, 64, 90].into_iter().cycle()) {
        let (rng, mut end) = (&mut Rng::with_seed(seed), 0);
        let blocks = [(); 150].map(|()| {
            let (length, at) = (rng.usize(1..=longest), end + rng.isize(1..9));
            end = at + length as isize;
            (length, at)
        });
        let datatype = Datatype::hindexed(&blocks, Datatype::of(Element::Byte)).unwrap();
        let places: Vec<_> = blocks.iter().flat_map(|&(length, at)| (at..).take(length)).collect();
        check_copies(rng, &datatype, &places, &format!("seed {seed}"));
    }
}

#[test]
fn random_types_have_the_bounds_of_their_type_maps() {
    for_random_types(500, |rng, model, seed| {
        assert_eq!(
            (model.datatype.lb(), model.datatype.extent()),
            (model.lb, model.ub - model.lb),
            "seed {seed}"
        );
        let count = rng.usize(1..4);
        let places = model.bytes(count);
        let span = places.iter().min().zip(places.iter().max()).map_or(0..0, |(low, high)| *low..high + 1);
        assert_eq!(model.datatype.span(count).unwrap(), span, "seed {seed}");
        assert_eq!(model.datatype.bytes(count).unwrap(), places.len(), "seed {seed}");
        assert_eq!(model.datatype.ascends(count), places.is_sorted_by(|a, b| a < b), "seed {seed}");
        assert_eq!(model.datatype.dense(count), places.iter().copied().eq(span), "seed {seed}");
    });
}

#[test]
fn elements_are_counted_up_to_any_byte() {
    for_random_types(200, |rng, model, seed| {
        let mut ends = vec![0];
        model.map.iter().chain(&model.map).for_each(|entry| ends.push(ends[ends.len() - 1] + entry.1.size()));
        for _ in 0..20 {
            let (elements, bytes) = (rng.usize(..ends.len()), rng.usize(..=ends[ends.len() - 1]));
            assert_eq!(model.datatype.bytes_of_elements(elements), Some(ends[elements]), "seed {seed}");
            assert_eq!(model.datatype.elements_in(bytes), ends.binary_search(&bytes).ok(), "seed {seed}");
        }
    });
}

#[test]
fn a_decoded_type_is_the_same_and_a_damaged_one_does_no_harm() {
    for_random_types(200, |rng, model, seed| {
        let mut bytes = Vec::new();
        model.datatype.encode(&mut bytes);
        let decoded = Datatype::decode(&bytes).unwrap();
        assert_eq!(decoded.element(), model.datatype.element());
        check_copies(rng, &decoded, &model.bytes(2), &format!("seed {seed}"));
        for _ in 0..30 {
            let mut damaged = bytes.clone();
            let word = rng.choice([isize::MAX, isize::MIN, -1, 0, 2, 1 << 32, 1 << 62]).unwrap();
            damaged[rng.usize(..bytes.len() / 8) * 8..][..8].copy_from_slice(&word.to_le_bytes());
            let Ok(other) = Datatype::decode(&damaged) else { continue };
            let span = other.span(1).unwrap();
            for byte in [0, other.size() / 2, other.size().saturating_sub(1)] {
                assert!(other.size() == 0 || span.contains(&other.displacement_of(byte)), "seed {seed}");
            }
        }
    });
}

#[test]
fn external32_reverses_each_number() {
    for_random_types(100, |rng, model, seed| {
        let packed = noise(rng, 2 * model.datatype.size());
        let (mut expected, mut at) = (packed.clone(), 0);
        for (_, element) in model.map.iter().chain(&model.map) {
            expected[at..at + element.size()].chunks_mut(8).for_each(<[u8]>::reverse);
            at += element.size();
        }
        let (mut external, mut back) = (vec![0; packed.len()], vec![0; packed.len()]);
        model.datatype.to_external(&packed, &mut external).unwrap();
        model.datatype.from_external(&external, &mut back);
        assert!(external == expected && back == packed, "seed {seed}");
    });
}

#[test]
fn external32_narrows_a_long_or_says_that_it_cannot() {
    let (long, mut external, mut back) = (Datatype::of(Element::Long), [0; 4], [0; 8]);
    long.to_external(&(-2i64).to_ne_bytes(), &mut external).unwrap();
    long.from_external(&external, &mut back);
    assert_eq!((external, i64::from_ne_bytes(back)), ([0xff, 0xff, 0xff, 0xfe], -2));
    assert_eq!(
        long.to_external(&(1i64 << 31).to_ne_bytes(), &mut external).unwrap_err().class(),
        Class::Conversion
    );
}

#[test]
#[cfg(target_arch = "x86_64")]
fn external32_holds_a_long_double_as_binary128() {
    let datatype = Datatype::of(Element::LongDouble);
    let minus_one_and_a_half = (0xbfff_c000_0000_0000_0000u128, 0xbfff_8000u128 << 96);
    for (x87, quad) in [minus_one_and_a_half, (0, 0), (0x7fff_8000 << 48, 0x7fff << 112), (1, 1 << 49)] {
        let (mut external, mut back) = ([0; 16], [0; 16]);
        datatype.to_external(&(x87 | 0xdead << 96).to_le_bytes(), &mut external).unwrap();
        datatype.from_external(&external, &mut back);
        assert_eq!((u128::from_be_bytes(external), u128::from_le_bytes(back)), (quad, x87));
    }
    let mut rounded = [0; 16];
    datatype.from_external(&((0x4000u128 << 112) - 1).to_be_bytes(), &mut rounded);
    assert_eq!(u128::from_le_bytes(rounded), 0x4000_8000 << 48, "just under two rounds to two");
}

#[test]
fn a_huge_type_takes_no_memory_and_is_entered_anywhere() {
    let column = Datatype::vector(1 << 30, 1, 3, Datatype::of(Element::I16)).unwrap();
    let plane = Datatype::hvector(1 << 20, 1, 1 << 40, &column).unwrap();
    assert_eq!(plane.size(), 1 << 51);
    assert_eq!(plane.displacement_of((1 << 51) - 1), plane.true_extent() - 1);
    assert_eq!(plane.elements_in((1 << 51) - 2), Some((1 << 50) - 1));
}

#[test]
fn bad_arguments_are_refused_by_class() {
    let double = Datatype::of(Element::F64);
    let class = |built: Result<Datatype>| built.unwrap_err().class();
    assert_eq!(class(Datatype::contiguous(1 << 60, double)), Class::Arg);
    assert_eq!(class(Datatype::contiguous(usize::MAX, double)), Class::Count);
    assert_eq!(class(Datatype::vector(3, 1, 1 << 59, double)), Class::Arg);
    assert_eq!(class(Datatype::hindexed(&[(1, isize::MIN), (1, 0)], double)), Class::Arg);
    assert_eq!(class(Datatype::subarray(&[(4, 2..5)], Order::RowMajor, double)), Class::Arg);
    assert_eq!(class(double.resized(isize::MAX, 1)), Class::Arg);
    assert_eq!(double.resized(0, 1 << 62).unwrap().span(3).unwrap_err().class(), Class::Count);
    assert_eq!(double.packed(&[0f64; 2], 3).unwrap_err().class(), Class::Buffer);
}

#[test]
fn the_deepest_type_works_and_a_deeper_one_is_refused() {
    let byte = Datatype::of(Element::U8);
    let mut deep = byte.clone();
    for level in 1..=MAX_NESTING {
        deep = Datatype::structure(&[(1, 0, &deep), (1, 2 * level as isize, byte)]).unwrap();
    }
    let memory: Vec<u8> = (0..=2 * MAX_NESTING).map(|index| index as u8).collect();
    let mut encoded = Vec::new();
    deep.encode(&mut encoded);
    let packed = Datatype::decode(&encoded).unwrap().packed(&memory, 1).unwrap();
    assert!(packed.into_iter().eq(memory.into_iter().step_by(2)));
    assert_eq!(deep.dup().unwrap_err().class(), Class::Type);
}
