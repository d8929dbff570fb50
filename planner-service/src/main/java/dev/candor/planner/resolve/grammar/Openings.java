package dev.candor.planner.resolve.grammar;

import static java.util.Objects.requireNonNull;

import dev.candor.planner.resolve.grammar.Wording.Choice;
import dev.candor.planner.resolve.grammar.Wording.Literal;
import dev.candor.planner.resolve.grammar.Wording.Reference;
import dev.candor.planner.resolve.grammar.Wording.Sequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Knows the words that each option of a grammar's choices can begin with, so that the parser tries only a few. */
final class Openings {
    /** How a wording can begin: with one of some words, with a slot, or by matching no token at all. */
    private record Start(Set<String> words, boolean slot, boolean empty) {
        static final Start NEVER = new Start(Set.of(), false, false);
        static final Start EMPTY = new Start(Set.of(), false, true);
        static final Start SLOT = new Start(Set.of(), true, false);

        Start or(Start other) {
            Set<String> both = new HashSet<>(words);
            both.addAll(other.words);
            return new Start(both, slot || other.slot, empty || other.empty);
        }

        Start then(Start next) {
            return new Start(words, slot, false).or(next);
        }

        boolean anyWord() {
            return slot || empty;
        }
    }

    /** Both keep the choice's order, which decides between two readings of the same words. */
    private record Options(Map<String, List<Wording>> byWord, List<Wording> forAnyWord) {}

    private final Map<String, Wording> rules;
    private final Map<String, Start> startsOfRules = new HashMap<>();
    private final IdentityHashMap<Choice, Options> choices = new IdentityHashMap<>();

    Openings(Map<String, Wording> rules) {
        this.rules = rules;
        rules.values().forEach(this::index);
    }

    List<Wording> optionsAt(Choice choice, String word) {
        Options options = requireNonNull(choices.get(choice));
        return options.byWord().getOrDefault(word, options.forAnyWord());
    }

    private void index(Wording wording) {
        if (wording instanceof Sequence sequence) {
            sequence.parts().forEach(this::index);
        } else if (wording instanceof Choice choice) {
            choice.options().forEach(this::index);
            choices.put(choice, optionsOf(choice));
        }
    }

    private Options optionsOf(Choice choice) {
        Map<String, List<Wording>> byWord = new HashMap<>();
        List<Wording> forAnyWord = new ArrayList<>();
        for (Wording option : choice.options()) {
            Start start = startOf(option);
            if (start.anyWord()) {
                forAnyWord.add(option);
                byWord.values().forEach(options -> options.add(option));
            } else {
                for (String word : start.words()) {
                    byWord.computeIfAbsent(word, first -> new ArrayList<>(forAnyWord))
                            .add(option);
                }
            }
        }
        return new Options(byWord, forAnyWord);
    }

    private Start startOf(Wording wording) {
        if (wording instanceof Literal literal) {
            return new Start(Set.of(literal.key()), false, false);
        }
        if (wording instanceof Reference reference) {
            return startOfRule(reference.name());
        }
        if (wording instanceof Choice choice) {
            return choice.options().stream().map(this::startOf).reduce(Start.NEVER, Start::or);
        }
        Start start = Start.EMPTY;
        if (wording instanceof Sequence sequence) {
            for (int part = 0; part < sequence.parts().size() && start.empty(); part++) {
                start = start.then(startOf(sequence.parts().get(part)));
            }
        }
        return start;
    }

    private Start startOfRule(String name) {
        Start start = startsOfRules.get(name);
        if (start == null) {
            Wording rule = rules.get(name);
            start = rule == null ? Start.SLOT : startOf(rule);
            startsOfRules.put(name, start);
        }
        return start;
    }
}
