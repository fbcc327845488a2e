package dev.ferrolux.sandbox.scenemod;

import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.light.AreaLight;
import dev.ferrolux.api.render.light.BeamLight;
import dev.ferrolux.api.render.light.Light;
import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.SpotLight;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightBudget;
import dev.ferrolux.api.render.light.client.LightHandle;
import dev.ferrolux.api.render.light.client.LightService;
import dev.ferrolux.sandbox.scene.SceneLight;
import dev.ferrolux.sandbox.scene.SceneShadows;
import dev.ferrolux.sandbox.world.CameraPose;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import org.joml.Vector3dc;

/** A scene's lights, added to a level through the public API as any mod would add them. */
public final class SceneLights implements AutoCloseable {
    /** Gives a description the place that its light has at one moment. */
    private interface Placer<L> {
        L place(L light, double ticks, CameraPose camera);
    }

    private record Mover<L extends Light<L>>(LightHandle<L> handle, Placer<L> placer) {
        void move(double ticks, CameraPose camera) {
            handle.set(placer.place(handle.light(), ticks, camera));
        }
    }

    private final LightService service = FerroluxLights.lights();
    private final List<LightHandle<?>> handles = new ArrayList<>();
    private final List<Mover<?>> movers = new ArrayList<>();

    /**
     * Adds the lights as they are at {@code ticks}, and raises the budget if the default one is too small for them.
     *
     * @throws IllegalArgumentException if Ferrolux refuses a light; the message starts with the light's key path
     */
    public SceneLights(Level level, List<SceneLight> lights, double ticks, CameraPose camera) {
        raiseBudgetToFit(lights);
        for (SceneLight light : lights) {
            try {
                add(level, light, describe(light, ticks, camera));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("lights[" + handles.size() + "]: " + e.getMessage(), e);
            }
        }
    }

    /** The API's description of a scene's light at one moment. */
    public static Light<?> describe(SceneLight light, double ticks, CameraPose camera) {
        Vec3 position = vec(light.positionAt(ticks, camera));
        Light.Builder<?, ?> builder = switch (light.shape()) {
            case POINT -> FerroluxLights.point(position).radius(light.reach());
            case SPOT ->
                FerroluxLights.spot(position, vec(light.directionAt(camera)))
                        .range(light.reach())
                        .coneDegrees(light.innerDegrees(), light.outerDegrees());
            case BEAM ->
                FerroluxLights.beam(position, vec(light.endAt(ticks, camera))).radius(light.reach());
            case AREA ->
                FerroluxLights.area(position, vec(light.directionAt(camera)))
                        .range(light.reach())
                        .size(light.width(), light.height());
        };
        builder.color(ColorRgba.rgb(light.color()))
                .brightness(light.brightness())
                .volumetric(light.volumetric());
        if (light.shadows() != null) {
            builder.shadows(describe(light.shadows()));
        }
        if (light.maxRenderDistance() != null) {
            builder.maxRenderDistance(light.maxRenderDistance());
        }
        return builder.build();
    }

    /** In the order of the scene's lights. */
    public List<LightHandle<?>> handles() {
        return List.copyOf(handles);
    }

    /** Moves the lights that circle or follow the camera. Call it before each frame. */
    public void update(double ticks, CameraPose camera) {
        for (Mover<?> mover : movers) {
            mover.move(ticks, camera);
        }
    }

    @Override
    public void close() {
        handles.forEach(LightHandle::close);
    }

    private void add(Level level, SceneLight light, Light<?> description) {
        Mover<?> mover = switch (description) {
            case PointLight point ->
                new Mover<>(
                        service.add(level, point),
                        (old, ticks, camera) -> old.at(vec(light.positionAt(ticks, camera))));
            case SpotLight spot ->
                new Mover<>(
                        service.add(level, spot),
                        (old, ticks, camera) ->
                                old.at(vec(light.positionAt(ticks, camera))).direction(vec(light.directionAt(camera))));
            case BeamLight beam ->
                new Mover<>(
                        service.add(level, beam),
                        (old, ticks, camera) ->
                                old.between(vec(light.positionAt(ticks, camera)), vec(light.endAt(ticks, camera))));
            case AreaLight area ->
                new Mover<>(
                        service.add(level, area),
                        (old, ticks, camera) ->
                                old.at(vec(light.positionAt(ticks, camera))).direction(vec(light.directionAt(camera))));
        };
        handles.add(mover.handle());
        if (light.moves()) {
            movers.add(mover);
        }
    }

    private void raiseBudgetToFit(List<SceneLight> lights) {
        long shadowed = lights.stream().filter(light -> light.shadows() != null).count();
        LightBudget budget = service.budget();
        service.setBudget(new LightBudget(
                raise(budget.maxVisible(), LightBudget.DEFAULT.maxVisible(), lights.size()),
                raise(budget.maxShadowed(), LightBudget.DEFAULT.maxShadowed(), shadowed)));
    }

    /** A limit that the user lowered stays low for scenes that the default would fit, so that it can be tried out. */
    private static int raise(int current, int usual, long needed) {
        return needed > usual ? Math.clamp(needed, current, LightBudget.CAP) : current;
    }

    private static LightShadow describe(SceneShadows shadows) {
        LightShadow shadow = switch (shadows.mode()) {
            case WORLD -> LightShadow.worldSpace(shadows.strength(), shadows.density());
            case SCREEN -> LightShadow.screenSpace(shadows.strength(), shadows.samples());
        };
        return shadows.bias() == null ? shadow : shadow.bias(shadows.bias());
    }

    private static Vec3 vec(Vector3dc vector) {
        return new Vec3(vector.x(), vector.y(), vector.z());
    }
}
