package dev.ferrolux.ingame.harness.gl;

import dev.ferrolux.ingame.harness.GlProfile;
import dev.ferrolux.ingame.harness.Trampoline;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryUtil;

/**
 * Stands between the native library and the driver, by taking the place of LWJGL's function provider. The game looked
 * its own entry points up earlier, so only Ferrolux's calls pass through here.
 */
public final class GlSpy implements FunctionProvider {
    /** The arguments of a {@code glShaderSource} call, with its strings read up to their NULs and joined. */
    public record ShaderSource(String text, boolean withLengths) {}

    private final FunctionProvider real = GL.getFunctionProvider();
    private final Thread renderThread = Thread.currentThread();
    private final Driver driver;
    private final Map<String, Long> addresses = new HashMap<>();
    private final List<String> faults = new ArrayList<>();
    private final List<ShaderSource> shaderSources = new ArrayList<>();
    private final List<Consumer<GlCall>> watchers = new ArrayList<>();
    private int liveObjects;

    private GlSpy(Driver driver) {
        this.driver = driver;
    }

    /** What a profile needs beyond Mesa's environment variables. */
    public static Driver driverFor(GlProfile profile) {
        return switch (profile) {
            case DRIVER -> new Driver() {};
            case MACOS -> new MacosDriver();
            case MINIMUM -> new MinimumDriver();
        };
    }

    /** Call on the render thread, after the game has opened its window and before its first frame. */
    public static GlSpy install(Driver driver) {
        GlSpy spy = new GlSpy(driver);
        Trampoline.replaceProvider(GL.class, spy);
        return spy;
    }

    /** The GL calls that Ferrolux makes while {@code action} runs. Their pointers are no longer valid. */
    public List<GlCall> record(Runnable action) {
        List<GlCall> calls = new ArrayList<>();
        watch(calls::add, action);
        return calls;
    }

    /** Shows each call to {@code watcher} right after the driver has served it, so it may ask GL about the state. */
    public void watch(Consumer<GlCall> watcher, Runnable action) {
        watchers.add(watcher);
        try {
            action.run();
        } finally {
            watchers.removeLast();
        }
    }

    /** Every shader that Ferrolux has handed to the driver since the game started. */
    public List<ShaderSource> shaderSources() {
        return List.copyOf(shaderSources);
    }

    public void forgetShaderSources() {
        shaderSources.clear();
    }

    /** The GL objects that Ferrolux has made and not deleted. */
    public int liveObjects() {
        return liveObjects;
    }

    /** What Ferrolux has done since the last call that some driver would punish. */
    public List<String> takeFaults() {
        List<String> taken = faults.stream().distinct().toList();
        faults.clear();
        return taken;
    }

    @Override
    public long getFunctionAddress(ByteBuffer terminatedName) {
        String name = MemoryUtil.memASCII(MemoryUtil.memAddress(terminatedName));
        long target = real.getFunctionAddress(terminatedName);
        if (target == MemoryUtil.NULL || !driver.offers(name)) {
            return MemoryUtil.NULL;
        }
        return addresses.computeIfAbsent(
                name,
                key -> new Trampoline(target, (arguments, result) -> after(new GlCall(key, arguments), result))
                        .newAddress());
    }

    private long after(GlCall call, long result) {
        if (Thread.currentThread() != renderThread) {
            faults.add(call + " was called off the render thread");
            return result;
        }
        try {
            if (call.name().equals("glShaderSource")) {
                shaderSources.add(shaderSource(call));
            }
            if (call.name().equals("glGetError") && (int) result != GL11C.GL_NO_ERROR) {
                faults.add("GL error 0x" + Integer.toHexString((int) result) + ", which Ferrolux took");
            }
            liveObjects += call.objectsMade();
            watchers.forEach(watcher -> watcher.accept(call));
            return driver.after(call, result, faults::add);
        } catch (RuntimeException | AssertionError failure) {
            // It cannot be thrown through the native library's frames.
            faults.add("watching " + call + " failed: " + failure);
            return result;
        }
    }

    private static ShaderSource shaderSource(GlCall call) {
        StringBuilder text = new StringBuilder();
        for (long index = 0; index < call.intArgument(1); index++) {
            text.append(MemoryUtil.memUTF8(MemoryUtil.memGetAddress(call.arguments()[2] + index * Long.BYTES)));
        }
        return new ShaderSource(text.toString(), call.arguments()[3] != MemoryUtil.NULL);
    }
}
