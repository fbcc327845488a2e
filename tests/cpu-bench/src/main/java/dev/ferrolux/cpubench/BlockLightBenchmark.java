package dev.ferrolux.cpubench;

import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightStats;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameSettings;
import dev.ferrolux.sandbox.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import net.minecraft.client.Minecraft;

/** A frame with the built-in lights of placed blocks, along a scene's camera path. Lives inside the game's class loader. */
public final class BlockLightBenchmark implements Consumer<Scene> {
    private final List<LightStats> counts = new ArrayList<>();

    @Override
    public void accept(Scene scene) {
        MutedGl.install();
        try (Game game = Game.start(GameSettings.hidden(Main.gameDir(), scene.width(), scene.height()))) {
            Minecraft.getInstance().loadResourcePacks(scene.packs());
            MeteredGame play = new MeteredGame(game, scene);
            Table.printHeading();
            Table.printRow("placed blocks, on the camera's path", Table.WARM_UP_FRAMES, Table.FRAMES, () -> {
                Meter.Reading cost = play.frame();
                counts.add(FerroluxLights.lights().stats());
                return cost;
            });
            System.out.printf(
                    "%nAt most %d lights, %d in range, %d past the budget and %d past the shadow budget%n",
                    most(LightStats::active),
                    most(LightStats::visible),
                    most(LightStats::budgetCulled),
                    most(LightStats::shadowBudgetCulled));
        }
    }

    private int most(ToIntFunction<LightStats> count) {
        return counts.stream().mapToInt(count).max().orElseThrow();
    }
}
