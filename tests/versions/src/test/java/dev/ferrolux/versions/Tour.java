package dev.ferrolux.versions;

import com.mojang.blaze3d.platform.InputConstants;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.Link;
import dev.ferrolux.sandbox.scene.Scene;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.client.Minecraft;

/** A short visit that passes through each call that differs between game versions. */
record Tour(
        Picture yard,
        Picture filteredYard,
        Picture foggyPool,
        List<String> suggestions,
        int sounds,
        List<String> liveView,
        String versions)
        implements Serializable {
    private static final Path SCENES = Path.of(System.getProperty("ferrolux.root"), "tests/versions/src/test/scene");

    /** The prism mod's keys for a post pass that reads depth, and for a graph with targets of its own. */
    private static final List<Integer> FOG_AND_BLOOM = List.of(32, 31);

    /** Runs in the game. */
    static Tour take() throws CommandSyntaxException {
        Stage stage = Stage.current();
        Game game = stage.game();
        stage.show(Scene.read(SCENES.resolve("pool.json")));
        Picture pool = photograph(stage);

        stage.show(Scene.read(SCENES.resolve("yard.json")));
        stage.ticks(20);
        stage.settle();
        game.setBlock(0, 64, 3, "minecraft:stone");
        Picture yard = photograph(stage);
        FOG_AND_BLOOM.forEach(game::pressKey);
        stage.tick();
        Picture filtered = photograph(stage);

        game.pressKey(InputConstants.KEY_F8);
        stage.frame();
        Link link = game.link();
        List<String> status = new ArrayList<>();
        link.run("ferrolux status", status::add);
        Tour tour = new Tour(
                yard,
                filtered,
                pool,
                link.server().suggest(link.player(), "vfx play veil"),
                Minecraft.getInstance().getSoundManager().takePlayed().size(),
                game.hudText(),
                status.getFirst());
        stage.reset();
        return tour;
    }

    private static Picture photograph(Stage stage) {
        stage.settle();
        stage.frame(0.5f);
        return stage.picture();
    }
}
