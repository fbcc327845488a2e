package dev.ferrolux.ingame.host;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.ingame.harness.Stage;
import java.util.ArrayList;
import java.util.List;

public final class Chat {
    private Chat() {}

    /** The answer to a command. */
    public static List<String> ask(Stage stage, String command) throws CommandSyntaxException {
        List<String> lines = new ArrayList<>();
        stage.game().link().run(command, lines::add);
        return lines;
    }
}
