package dev.candor.yaml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** Stops at valid YAML that would be misread, or that is past a limit, as it stands or with its aliases written out. */
final class CheckedParser extends ParserImpl {
    private static final int MAX_DEPTH = 20;
    private static final int LONGEST_RUN = 250_000;

    /** The message says what the file does wrong at this line. */
    static final class Unfit extends YAMLException {
        private static final long serialVersionUID = 1L;

        final int line;

        Unfit(Event at, String message) {
            this(at.getStartMark().getLine() + 1, message);
        }

        Unfit(int line, String message) {
            super(message);
            this.line = line;
        }
    }

    /** The scanner copies all that it has looked ahead at for each block that it reads, which takes quadratic time. */
    private static final class BoundedReader extends StreamReader {
        BoundedReader(String text) {
            super(text);
        }

        @Override
        public int peek(int ahead) {
            if (ahead > LONGEST_RUN) {
                throw new Unfit(
                        getLine() + 1, "has a word, comment or line of text past the limit of 250,000 characters.");
            }
            return super.peek(ahead);
        }
    }

    /** What a value amounts to with its aliases written out. */
    private record Extent(long size, int depth) {
        static final Extent NONE = new Extent(0, 0);
    }

    /** A list or mapping that has not ended yet. */
    private record Open(@Nullable String anchor, long sizeBefore, int deepestBefore) {}

    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<String, Extent> byAnchor = new HashMap<>();
    private long size;
    private int deepest;

    CheckedParser(String text, LoaderOptions options) {
        super(new BoundedReader(text), options);
    }

    @Override
    public Event getEvent() {
        Event event = super.getEvent();
        if (event instanceof ScalarEvent scalar) {
            checkTag(scalar, scalar.getTag());
            int length = Math.max(1, scalar.getValue().length());
            name(scalar.getAnchor(), new Extent(length, 0));
            size += length;
        } else if (event instanceof CollectionStartEvent start) {
            begin(start);
        } else if (event instanceof CollectionEndEvent) {
            end();
        } else if (event instanceof AliasEvent alias) {
            repeat(alias);
        }
        return event;
    }

    private void begin(CollectionStartEvent start) {
        checkTag(start, start.getTag());
        open.push(new Open(start.getAnchor(), size, deepest));
        size++;
        deepest = 0;
        reach(start, open.size());
    }

    private void end() {
        Open ended = open.pop();
        name(ended.anchor(), new Extent(size - ended.sizeBefore(), deepest - open.size()));
        deepest = Math.max(deepest, ended.deepestBefore());
    }

    private void reach(Event event, int depth) {
        if (depth > MAX_DEPTH) {
            throw new Unfit(event, "nests deeper than the limit of " + MAX_DEPTH + " levels.");
        }
        deepest = Math.max(deepest, depth);
    }

    private void name(@Nullable String anchor, Extent extent) {
        if (anchor != null) {
            byAnchor.put(anchor, extent);
        }
    }

    private void repeat(AliasEvent alias) {
        String anchor = alias.getAnchor();
        if (open.stream().anyMatch(around -> anchor.equals(around.anchor()))) {
            throw new Unfit(alias, "`*" + anchor + "` stands inside the value that it repeats.");
        }
        Extent repeated = byAnchor.getOrDefault(anchor, Extent.NONE);
        reach(alias, open.size() + repeated.depth());
        size += repeated.size();
        if (size > YamlFile.MAX_BYTES) {
            throw new Unfit(alias, "is larger than the limit of 16 MB once its aliases are written out.");
        }
    }

    /** A tag is no part of the value, so the condition {@code ! hidden} would lose its first character. */
    private static void checkTag(Event event, @Nullable String tag) {
        boolean hidesAValue = Tag.NULL.getValue().equals(tag)
                && !(event instanceof ScalarEvent scalar && scalar.getValue().matches("|~|null"));
        if (tag != null && (hidesAValue || !tag.startsWith(Tag.PREFIX))) {
            throw new Unfit(event, "a value that begins with ! needs quotes. Tags such as !include are not supported.");
        }
    }
}
