package dev.ferrolux.shim.packs;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.ShimBackend;
import dev.ferrolux.shim.config.BuiltInSets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import net.minecraft.network.chat.Component;

/** {@code /ferrolux lights}: says what the packs gave, and switches the built-in sets. */
public final class LightsCommand {
    /** Chat keeps only a hundred lines. */
    private static final int MOST_REFUSALS = 20;

    private LightsCommand() {}

    public static <S> LiteralArgumentBuilder<S> branch(BiConsumer<S, Component> feedback) {
        LiteralArgumentBuilder<S> lights = answering("lights", LightsCommand::overview, feedback);
        for (String set : BuiltInSets.NAMES) {
            LiteralArgumentBuilder<S> branch = answering(set, () -> List.of(describe(set)), feedback);
            BuiltInSets.valuesOf(set).forEach(value -> branch.then(answering(value, () -> turn(set, value), feedback)));
            lights.then(branch);
        }
        return lights;
    }

    private static <S> LiteralArgumentBuilder<S> answering(
            String word, Supplier<List<String>> answer, BiConsumer<S, Component> feedback) {
        return LiteralArgumentBuilder.<S>literal(word).executes(context -> {
            answer.get().forEach(line -> feedback.accept(context.getSource(), Component.literal(line)));
            return 1;
        });
    }

    private static List<String> turn(String set, String value) {
        ShimBackend.get().settings().update(old -> old.with(old.builtIn().with(set, value)));
        try {
            ShimBackend.get().settings().save(BuiltInSets.KEY_PREFIX + set, value);
            return List.of(describe(set));
        } catch (IOException e) {
            return List.of(describe(set), "That lasts until the game closes, as it cannot be saved: " + Log.oneLine(e));
        }
    }

    private static String describe(String set) {
        BuiltInSets sets = ShimBackend.get().packLights().sets();
        if (set.equals(BuiltInSets.BLOCKS)) {
            return "Built-in lights of placed blocks (blocks): " + (sets.blocks() ? "on" : "off");
        }
        String state = PackLights.isDynamicOn(sets) ? "on" : "off";
        if (sets.dynamic() == BuiltInSets.Switch.AUTO) {
            state += PackLights.otherDynamicLights()
                    .map(mod -> " (auto: " + mod + " is installed)")
                    .orElse(" (auto)");
        }
        return "Built-in lights of items and entities (dynamic): " + state;
    }

    private static List<String> overview() {
        List<String> lines = new ArrayList<>();
        BuiltInSets.NAMES.forEach(set -> lines.add(describe(set)));
        Feature feature = Feature.LIGHTS.isOn() ? Feature.PACK_LIGHTS : Feature.LIGHTS;
        PackLights.Report report = ShimBackend.get().packLights().report();
        lines.add(
                feature.isOn()
                        ? "Light files loaded: " + report.loaded() + ". Refused: "
                                + report.refusals().size() + "."
                        : feature.failure());
        report.refusals().stream().limit(MOST_REFUSALS).forEach(lines::add);
        return lines;
    }
}
