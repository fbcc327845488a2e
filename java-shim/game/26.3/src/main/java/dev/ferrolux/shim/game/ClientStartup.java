package dev.ferrolux.shim.game;

import com.mojang.brigadier.CommandDispatcher;
import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.effects.client.ClientCommand;
import dev.ferrolux.shim.jni.NativeLibrary;
import dev.ferrolux.shim.status.StatusCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import net.minecraft.network.chat.Component;

/**
 * What each loader's client entry point calls, after the entry point for both sides has run. There is no GL context
 * yet, and this may be any thread.
 */
public final class ClientStartup {
    private ClientStartup() {}

    public static void run(Path gameDir) {
        try {
            NativeLibrary.load(gameDir);
        } catch (IOException e) {
            Feature.LIGHTS.turnOff("the native library cannot be loaded: " + e.getMessage());
        } catch (RuntimeException | LinkageError e) {
            Feature.LIGHTS.turnOff("the native library cannot be loaded: " + e);
        }
    }

    public static <S> void registerCommands(CommandDispatcher<S> dispatcher, BiConsumer<S, Component> feedback) {
        ClientCommand.register(dispatcher, feedback);
        Feature.STATUS.run(() -> StatusCommand.register(dispatcher, feedback, GameDevice::describe));
    }
}
