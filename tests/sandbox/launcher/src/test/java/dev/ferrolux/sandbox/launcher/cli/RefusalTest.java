package dev.ferrolux.sandbox.launcher.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A bad request is refused before a game starts, with its cause and no stack trace. */
class RefusalTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            render ~/scene.json                                    | 2 | --out
            render ~/scene.json --out ~/a.png --loader quilt       | 2 | quilt
            render ~/scene.json --out ~/a.png --backend metal      | 2 | --backend
            render ~/scene.json --out ~/a.png --game 1.21.10       | 1 | no jar for 1.21.10, only for 1.21.11
            render ~/scene.json --out ~/a.png --game 26.1.2 --backend vulkan | 1 | 26.1.2 has only OpenGL
            render ~/scene.json --out ~                            | 1 | is a folder
            render ~/scene.json --out ~/a.png --mod ~/scene.json   | 1 | scene.json is not a readable jar
            render ~/absent.json --out ~/a.png                     | 1 | absent.json
            demo ~/typo.json --out ~/a.png                         | 1 | fill[0].block
            """)
    void namesItsCause(String request, int status, String cause) throws IOException {
        String scene = """
                {"camera": {"pos": [0, 0, 0]}, "fill": [{"from": [0, 0, 0], "to": [0, 0, 0], "block": "minecraft:sand"}]}""";
        Files.writeString(folder.resolve("scene.json"), scene);
        Files.writeString(folder.resolve("typo.json"), scene.replace("sand", "snad"));
        String[] arguments = Stream.of(request.split(" "))
                .map(argument -> argument.replace("~", folder.toString()))
                .toArray(String[]::new);

        StringWriter errors = new StringWriter();
        int actual = Main.commandLine().setErr(new PrintWriter(errors)).execute(arguments);
        assertEquals(status, actual, errors.toString());
        assertTrue(errors.toString().contains(cause), errors.toString());
        assertFalse(errors.toString().contains("\tat "), errors.toString());
        assertFalse(Files.exists(folder.resolve("a.png")));
    }
}
