package dev.candor.planner.resolve.grammar;

import dev.candor.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text as tokens. Only punctuation that cannot carry meaning is left out; any other symbol is a token. */
public record Text(String typed, List<Token> tokens) {
    private static final Pattern TOKEN = Pattern.compile("""
            (?<initials> (?:\\p{L}\\.){1,8}\\p{L}(?![\\p{L}\\d]) )
            | (?<word> \\p{L}[\\p{L}\\p{M}]*+ )
            | \\d++ (?:[.,]\\d++){0,8}
            | (?<suffix> (?<=[\\p{L}\\p{M}\\d.]) ['’] (?i:s|re) (?![\\p{L}\\d]) )
            | (?<joiner> (?<=[\\p{L}\\p{M}])[-‐‑](?=[\\p{L}\\d]) | (?<=\\d)-(?=\\p{L}{2}) | _ )
            | (?<stop> [?¿'’‘"“”«»\\p{Cf}] | \\.(?!\\d) | !(?![=\\p{L}\\d]) )
            | [<>!]= | <> | [^\\s\\p{Z}]
            """, Pattern.COMMENTS);
    private static final Pattern QUOTATION =
            Pattern.compile("[\"“«][^\"“”«»]{1,200}[\"”»]|(?<![\\p{L}\\d])['‘][^'‘’]{1,200}['’](?![\\p{L}\\d])");

    public static Text of(String typed) {
        var quoted = new BitSet();
        QUOTATION.matcher(typed).results().forEach(quotation -> quoted.set(quotation.start(), quotation.end()));
        // Quotation marks around the whole question single nothing out.
        boolean wholly = quoted.cardinality() >= typed.strip().length();
        List<Token> tokens = new ArrayList<>();
        Matcher found = TOKEN.matcher(typed);
        while (found.find()) {
            String key = found.group("joiner") == null && found.group("stop") == null ? key(found) : "";
            if (!key.isEmpty()) {
                tokens.add(new Token(key, found.start(), found.end(), !wholly && quoted.get(found.start())));
            }
        }
        return new Text(typed, List.copyOf(tokens));
    }

    /** What a name is looked up by. */
    public static String keyOf(String name) {
        Text text = of(name);
        return text.key(0, text.size());
    }

    private static String key(Matcher found) {
        if (found.group("initials") != null || found.group("word") != null || found.group("suffix") != null) {
            return Words.fold(found.group()).replace(".", "").replace('’', '\'');
        }
        return switch (found.group()) {
            case "&" -> "and";
            case "–", "—" -> "-";
            default -> found.group();
        };
    }

    public int size() {
        return tokens.size();
    }

    public Token token(int index) {
        return tokens.get(index);
    }

    public String key(int start, int end) {
        var key = new StringJoiner(" ");
        tokens.subList(start, end).forEach(token -> key.add(token.key()));
        return key.toString();
    }

    /** The tokens from {@code start} to {@code end}, as they were typed. */
    public String typed(int start, int end) {
        return start == end
                ? ""
                : typed.substring(token(start).start(), token(end - 1).end());
    }

    public String typed(Node node) {
        return typed(node.start(), node.end());
    }

    /** What was typed between a token and the one before: spaces, and punctuation that is no token. */
    public String gapBefore(int index) {
        return typed.substring(
                index == 0 ? 0 : token(index - 1).end(), token(index).start());
    }

    /** Whether the asker chose a capital here: not the question's first, nor one of a question all in capitals. */
    public boolean capitalised(int index) {
        return index > 0 && Character.isUpperCase(typed.charAt(token(index).start())) && !shouted();
    }

    /** Whether this is an acronym, as "US" is and "us" is not. */
    public boolean acronym(int index) {
        String word = typed(index, index + 1).replace(".", "");
        return word.length() > 1 && word.chars().allMatch(Character::isUpperCase) && !shouted();
    }

    private boolean shouted() {
        return typed.chars().noneMatch(Character::isLowerCase);
    }
}
