package dev.ferrolux.sandbox.signatures;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceCheckTest {
    @TempDir
    static Path root;

    private static SymbolCheck check;

    /** Like decompiled code, these name libraries that are not there and have errors in their bodies. */
    @BeforeAll
    static void writeSources() throws IOException {
        Path game = Files.createDirectory(root.resolve("game"));
        Files.writeString(game.resolve("Sized.java"), """
                package game;
                public interface Sized { default long size() { return 0; } }
                """);
        Files.writeString(game.resolve("Base.java"), """
                package game;
                public class Base<T extends Number> implements Sized, absent.Marker {
                    public Base(int id) {}
                    public T first(T[] values, boolean flag) { return null; }
                    void step() {}
                }
                """);
        Files.writeString(game.resolve("Level.java"), """
                package game;
                import absent.Nullable;
                public class Level extends Base<Integer> {
                    public @Nullable Level parent;
                    public record Pos(int x) {}
                    public enum Layer { SKY }
                    class Hidden {}
                    public static void twice() {}
                    public void put(int cell) {}
                    public void put(Pos cell) {}
                    private void draw() {
                        int broken = missing();
                        this.parent.put(1);
                        parent.size();
                        twice();
                        twice();
                        Runnable later = () -> put(new Pos(0));
                    }
                }
                """);
        check = new SymbolCheck(new SourceTree(List.of(root)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class game/Level                                                     |
            class game/Level$Pos                                                 |
            interface game/Sized                                                 |
            extends game/Level game/Sized                                        |
            member game/Level.size()J                                            |
            member game/Level.first([Ljava/lang/Number;Z)Ljava/lang/Number;      |
            member game/Level.parent:Lgame/Level;                                |
            member game/Level$Pos.x()I                                           |
            member game/Base.<init>(I)V                                          |
            static game/Level$Layer.SKY:Lgame/Level$Layer;                       |
            target game/Level.draw()V                                            |
            calls game/Level.draw()V game/Level.put(I)V                          |
            calls game/Level.draw()V game/Level.size()J                          |
            class game/Gone                                                      | no such class
            class java/lang/String                                               | no such class
            class game/Sized                                                     | is an interface
            class game/Level$Hidden                                              | is not public
            interface game/Level                                                 | is a class
            extends game/Base game/Level                                         | is no such subtype
            member game/Level.size()I                                            | no such member
            member game/Level.first([Ljava/lang/Integer;Z)Ljava/lang/Integer;    | no such member
            member game/Level.<init>(I)V                                         | no such member
            member game/Level.step()V                                            | is not public
            member game/Level.twice()V                                           | is static
            static game/Level.put(I)V                                            | is not static
            target game/Level.step()V                                            | not declared in this class
            calls game/Level.draw()V game/Level.twice()V                         | makes that call 2 times
            calls game/Level.draw()V game/Level.put(Lgame/Level$Pos;)V           | makes that call 0 times
            calls game/Level.draw()V game/Sized.size()J                          | makes that call 0 times
            """)
    void judgesARow(String row, String objection) {
        assertEquals(objection, check.objection(Symbol.parse(row)).orElse(null));
    }

    @Test
    void reportsOnTheSectionsThatWereAskedFor() throws IOException {
        Path table = Files.writeString(root.resolve("table.txt"), """
                source old
                class game/Gone
                source new
                class game/Level
                """);
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(report);

        assertTrue(CheckSources.run(table, List.of(root), "new", out));
        assertFalse(CheckSources.run(table, List.of(root), "", out));
        assertEquals(
                List.of("1 of 1 rows hold", "class     game/Gone: no such class", "1 of 2 rows hold"),
                report.toString().lines().toList());
        assertThrows(IllegalArgumentException.class, () -> CheckSources.run(table, List.of(root), "newer", out));
        assertThrows(IllegalArgumentException.class, () -> CheckSources.run(table, List.of(table), "", out));
    }
}
