package dev.ferrolux.cpubench;

import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.shim.ShimBackend;
import dev.ferrolux.shim.frame.Renderer;
import dev.ferrolux.shim.jni.Channel;
import java.util.concurrent.TimeUnit;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.multiplayer.LevelFeed;
import net.minecraft.world.phys.Vec3;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Each call is its handle's first of a frame. That is the dear one, since it also queues the handle. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(HandleBenchmark.LIGHTS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class HandleBenchmark {
    static final int LIGHTS = 1000;

    private final PointLightHandle[] handles = new PointLightHandle[LIGHTS];
    private final PointLight[] descriptions = new PointLight[LIGHTS];
    private final ClientLevel level = new LevelFeed(new World(Dimension.OVERWORLD)).level();
    /** Its messages go nowhere. */
    private final Renderer renderer = new Renderer(
            new Channel((commands, length, replies) -> 0), ShimBackend.get().registry());

    @Setup(Level.Trial)
    public void addLights() {
        for (int i = 0; i < LIGHTS; i++) {
            descriptions[i] = FerroluxLights.point(new Vec3(i, 64, 0)).build();
            handles[i] = FerroluxLights.lights().add(level, descriptions[i]);
        }
    }

    @Setup(Level.Invocation)
    public void emptyTheQueue() {
        renderer.frameStarted();
        if (FerroluxLights.lights().diagnostics().changesQueued()
                || FerroluxLights.lights().size() != LIGHTS) {
            throw new IllegalStateException("the handles must be alive and not yet queued");
        }
    }

    @Benchmark
    public void set() {
        for (int i = 0; i < LIGHTS; i++) {
            handles[i].set(descriptions[i]);
        }
    }

    /** Includes making and checking the new description. */
    @Benchmark
    public void update() {
        for (PointLightHandle handle : handles) {
            handle.update(light -> light.at(light.position().add(0, 0.01, 0)));
        }
    }
}
