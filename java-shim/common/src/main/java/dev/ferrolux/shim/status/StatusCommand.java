package dev.ferrolux.shim.status;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.frame.Device;
import dev.ferrolux.shim.packs.LightsCommand;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import net.minecraft.network.chat.Component;

/** {@code /ferrolux}, and its {@code status}. That needs no native code, so it also works when all else is off. */
public final class StatusCommand {
    private StatusCommand() {}

    public static <S> void register(
            CommandDispatcher<S> dispatcher, BiConsumer<S, Component> feedback, Supplier<Device> device) {
        dispatcher.register(LiteralArgumentBuilder.<S>literal("ferrolux")
                .then(LightsCommand.branch(feedback))
                .then(LiteralArgumentBuilder.<S>literal("status").executes(context -> {
                    Feature.STATUS.run(() -> print(device.get(), line -> feedback.accept(context.getSource(), line)));
                    return 1;
                })));
    }

    private static void print(Device device, Consumer<Component> chat) {
        List<String> lines = Status.lines(device);
        // Chat cannot be copied from.
        lines.forEach(line -> Log.LOGGER.info("{}", line));
        lines.forEach(line -> chat.accept(Component.literal(line)));
    }
}
