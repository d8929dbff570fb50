package dev.candor.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.cli.Candor;
import dev.candor.testing.Shared;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.ParseResult;

/** What can be checked of every command in the manual, even one that {@link WalkthroughTest} cannot run. */
class ManualTest {
    private static final Pattern CANDOR = Pattern.compile("\\./candor((?:\"[^\"]*\"|'[^']*'|[^\\n|&;<>#)])*)");
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|\\S)+");
    private static final Pattern MODULE = Pattern.compile("(?<=-pl )[\\w/-]+");
    private static final Pattern TEST = Pattern.compile("(?<=-Dtest=)\\w+");

    static List<Block> blocks() {
        return Block.all();
    }

    @ParameterizedTest
    @MethodSource("blocks")
    void isShellWhoseOptionsModulesAndTestsExist(Block block) throws Exception {
        Process syntax = new ProcessBuilder("bash", "-n", "-c", block.commands())
                .inheritIO()
                .start();
        assertThat(syntax.waitFor()).isZero();

        CANDOR.matcher(block.commands().replace("\\\n", " ")).results().forEach(command -> {
            String[] words = all(WORD, command.group(1))
                    .map(word -> word.replaceAll("^[\"']|[\"']$", ""))
                    .toArray(String[]::new);
            ParseResult parsed = Candor.parser().parseArgs(words);
            assertThat(parsed.hasSubcommand()).as(command.group()).isTrue();
        });
        assertThat(all(MODULE, block.commands()))
                .allSatisfy(module -> assertThat(Shared.projectRoot().resolve(module + "/pom.xml"))
                        .exists());
        assertThat(all(TEST, block.commands()))
                .allSatisfy(test -> assertThat(Shared.projectRoot())
                        .isDirectoryRecursivelyContaining("glob:**/src/test/**/" + test + ".java"));
    }

    private static Stream<String> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group);
    }
}
