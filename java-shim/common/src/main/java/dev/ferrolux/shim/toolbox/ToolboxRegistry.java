package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.ToolboxBackend;
import dev.ferrolux.api.render.client.CapabilitySupport;
import dev.ferrolux.api.render.client.EffectBatch;
import dev.ferrolux.api.render.client.EffectBatchRenderer;
import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.api.render.client.RenderEnvironment;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.composite.CompositorPass;
import dev.ferrolux.api.render.client.composite.CompositorPassHandle;
import dev.ferrolux.api.render.client.graph.RenderGraph;
import dev.ferrolux.api.render.client.graph.RenderGraphHandle;
import dev.ferrolux.api.render.client.post.PostPass;
import dev.ferrolux.api.render.client.post.PostPassHandle;
import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.jni.NativeLibrary;
import dev.ferrolux.shim.mods.ModClasses;
import dev.ferrolux.shim.mods.ShaderPack;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import net.minecraft.resources.Identifier;

/** The toolbox as other mods call it. What needs the render thread waits here for the {@link StageRunner}. */
public final class ToolboxRegistry implements ToolboxBackend {
    private static final boolean HAS_SODIUM =
            ModClasses.find("net.caffeinemc.mods.sodium.client.SodiumClientMod") != null;

    /** Steps that were closed, and the owners of storage that is to be freed. */
    final Queue<Object> released = new ConcurrentLinkedQueue<>();

    final Set<ShaderMaterial> toCompile = ConcurrentHashMap.newKeySet();
    final AtomicBoolean resourcesChanged = new AtomicBoolean();

    /** In the order in which they run. It is replaced, never changed, so a stage can go through it undisturbed. */
    volatile Step[] steps = {};
    /** Null before the first frame, on a dedicated server, and after a failure. */
    volatile StageRunner runner;

    /** For a game that is drawing. */
    public static CapabilitySupport support(RenderCapability capability) {
        if (!Feature.TOOLBOX.isOn()) {
            return new CapabilitySupport(false, Feature.TOOLBOX.failure());
        }
        return new CapabilitySupport(
                true,
                switch (capability) {
                    case WORLD_EFFECTS -> "An EffectBatchRenderer draws its effects in every view of their level";
                    case CUSTOM_PIPELINES -> "A ShaderMaterial takes vertex and fragment shaders in GLSL 3.30";
                    case OFFSCREEN_TARGETS -> "A ManagedRenderTarget holds bytes or floats";
                    case DEPTH_TARGETS -> "A ManagedRenderTarget may have depth in floats of 32 bits";
                    case SCENE_COLOR_SAMPLING -> "Draws in every stage can read the frame's colour";
                    case SCENE_DEPTH_SAMPLING -> "Draws in every stage can read the world's depth";
                    case POST_PROCESSING -> "Post passes, compositor passes and render graphs run in every stage";
                    case DYNAMIC_LIGHTS, IRIS_PIPELINE_MAPPING ->
                        throw Require.refusal("capability", "be the toolbox's", capability);
                });
    }

    static boolean mayDraw() {
        return Feature.LIGHTS.isOn() && Feature.TOOLBOX.isOn();
    }

    public void resourcesReloaded() {
        resourcesChanged.set(true);
    }

    @Override
    public PostPassHandle addPostPass(Place place, PostPass pass) {
        return add(new Step(this, Kind.POST_PASS, place) {
            @Override
            void run(Workshop shop) {
                shop.call(part, new PassContext(shop, progress), pass::render);
            }
        });
    }

    @Override
    public CompositorPassHandle addCompositorPass(Place place, CompositorPass pass) {
        return add(new Step(this, Kind.COMPOSITOR_PASS, place) {
            @Override
            void run(Workshop shop) {
                shop.compositor.run(part, progress, pass);
            }

            @Override
            void release() {
                pass.close();
            }
        });
    }

    @Override
    public RenderGraphHandle addGraph(RenderGraph graph) {
        return add(new GraphStep(this, graph));
    }

    @Override
    public <E> EffectBatch<E> addBatch(Place place, EffectBatchRenderer<E> renderer) {
        return add(new BatchStep<>(this, place, renderer));
    }

    @Override
    public List<Identifier> registered(Kind kind) {
        return Stream.of(steps)
                .filter(step -> step.kind == kind)
                .map(step -> step.place.id())
                .toList();
    }

    @Override
    public void check(RenderGraph graph) {
        if (NativeLibrary.isLoaded()) {
            GraphStep.ordered(graph);
        }
    }

    @Override
    public RenderEnvironment environment() {
        StageRunner current = runner;
        return new RenderEnvironment(
                ShaderPack.hasIris(), ShaderPack.isInUse(), HAS_SODIUM, current == null ? "" : current.backend);
    }

    @Override
    public void prepare(ManagedRenderTarget target, int viewportWidth, int viewportHeight) {
        shop().ifPresent(shop -> shop.targets.prepare(target, viewportWidth, viewportHeight));
    }

    @Override
    public boolean isPrepared(ManagedRenderTarget target) {
        return shop().map(shop -> shop.targets.find(target)).isPresent();
    }

    @Override
    public int[] size(ManagedRenderTarget target) {
        return shop().map(shop -> shop.shot == null ? shop.targets.find(target) : shop.targets.surface(target))
                .map(surface -> new int[] {surface.color.width(), surface.color.height()})
                .orElse(new int[2]);
    }

    @Override
    public void precompile(ShaderMaterial material) {
        toCompile.add(material);
    }

    @Override
    public boolean hasShaders(ShaderMaterial material) {
        return compiled(material).map(it -> it.needs).isPresent();
    }

    @Override
    public Optional<String> error(ShaderMaterial material) {
        return compiled(material).map(it -> it.error);
    }

    @Override
    public void release(Object owner) {
        toCompile.remove(owner);
        if (runner != null) {
            released.add(owner);
        }
    }

    @Override
    public Object gameTarget(Object targetOrView) {
        return shop().map(shop -> shop.context)
                .orElseThrow(() -> new IllegalStateException("the game's targets are handed out only in a callback"))
                .gameTarget(targetOrView);
    }

    synchronized void remove(Step step) {
        if (List.of(steps).contains(step)) {
            steps = Stream.of(steps).filter(other -> other != step).toArray(Step[]::new);
            released.add(step);
        }
    }

    private synchronized <S extends Step> S add(S step) {
        if (registered(step.kind).contains(step.place.id())) {
            throw Require.refusal("id", "not be registered already", step.place.id());
        }
        steps = Stream.concat(Stream.of(steps), Stream.of(step))
                .sorted(Step.ORDER)
                .toArray(Step[]::new);
        return step;
    }

    private Optional<Assets.Material> compiled(ShaderMaterial material) {
        StageRunner current = runner;
        return shop().filter(shop -> current.hasLevel()).map(shop -> shop.assets.material(material));
    }

    private Optional<Workshop> shop() {
        return Optional.ofNullable(runner).map(StageRunner::shopForCaller);
    }
}
