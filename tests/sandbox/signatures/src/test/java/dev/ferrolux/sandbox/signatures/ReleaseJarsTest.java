package dev.ferrolux.sandbox.signatures;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.intermediary.Intermediary;
import dev.ferrolux.sandbox.launcher.GameFiles;
import dev.ferrolux.sandbox.launcher.GameVersion;
import dev.ferrolux.sandbox.launcher.Loader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The stand-in would link any symbol that we made up, so each one in a release jar needs evidence from outside. */
@ParameterizedClass
@EnumSource(GameVersion.class)
class ReleaseJarsTest {
    private static final Path TABLES = Path.of(System.getProperty("ferrolux.root"), "tests", "sandbox", "signatures");

    private final GameVersion game;
    private final Set<Symbol> listed = new TreeSet<>();

    ReleaseJarsTest(GameVersion game) throws IOException {
        this.game = game;
        for (String table : List.of("game.txt", "loaders.txt")) {
            listed.addAll(EvidenceTable.readFor(game.toString(), TABLES.resolve(table)));
        }
    }

    @Test
    void theTablesListWhatTheJarsUse() throws IOException {
        Set<Symbol> unused = new TreeSet<>(listed);
        for (Loader loader : Loader.values()) {
            Set<Symbol> used = UsedSymbols.inReleaseJar(game, loader);
            GameFiles files = new GameFiles(game, loader);
            for (Symbol row : listed) {
                if (used.remove(
                        files.intermediary().map(names -> renamed(row, names)).orElse(row))) {
                    unused.remove(row);
                }
            }
            assertNone("Check these against real sources and list them; see docs/game-signatures.md", used.stream());
        }
        assertNone("The jars do not use these", unused.stream());
    }

    @Test
    void theStandInAgreesWithTheTables() {
        SymbolCheck standIn = new SymbolCheck(new JarSet(new GameFiles(game, Loader.NEOFORGE)));
        assertNone(
                "The stand-in differs from the game",
                listed.stream().flatMap(symbol -> standIn.objection(symbol).map(why -> symbol + ": " + why).stream()));
    }

    private static Symbol renamed(Symbol row, Intermediary names) {
        String[] detail = row.detail().split("\\.");
        return new Symbol(
                row.kind(),
                names.map(row.owner()),
                row.member().isEmpty() ? "" : names.mapMember(row.owner(), row.member()),
                names.map(detail[0]) + (detail.length == 1 ? "" : "." + names.mapMember(detail[0], detail[1])));
    }

    private void assertNone(String advice, Stream<?> rows) {
        assertEquals("", rows.map(row -> "\n" + row).collect(Collectors.joining()), game + ": " + advice);
    }
}
