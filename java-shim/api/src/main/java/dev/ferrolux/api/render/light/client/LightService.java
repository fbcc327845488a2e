package dev.ferrolux.api.render.light.client;

import dev.ferrolux.api.render.light.AreaLight;
import dev.ferrolux.api.render.light.BeamLight;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.SpotLight;
import java.util.concurrent.CompletableFuture;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/**
 * Holds the lights of this client. Any thread may call anything.
 *
 * <p>A light belongs to one client level. A server's level, a level that the player has left, or an entity that is
 * removed gives a dead handle. An entity of another level throws an {@link IllegalArgumentException}.
 *
 * <p>An attached light takes its place from its entity in every frame, so the positions in its description are not
 * used. Offsets run from the entity's feet along the world's axes. An entity never shadows a light that it carries.
 */
public interface LightService {
    /** Adds a point light. */
    PointLightHandle add(Level level, PointLight light);

    /** Adds a spot light. */
    SpotLightHandle add(Level level, SpotLight light);

    /** Adds a beam light. */
    BeamLightHandle add(Level level, BeamLight light);

    /** Adds an area light. */
    AreaLightHandle add(Level level, AreaLight light);

    /** Adds a point light that follows an entity. */
    PointLightHandle attach(Level level, Entity entity, Vec3 offset, PointLight light);

    /** Adds a spot light that follows an entity and shines where it looks. */
    SpotLightHandle attach(Level level, Entity entity, Vec3 offset, SpotLight light);

    /** Adds an area light that follows an entity and faces where it looks. */
    AreaLightHandle attach(Level level, Entity entity, Vec3 offset, AreaLight light);

    /** Adds a beam between two entities. It ends when either of them is removed. */
    BeamLightHandle connect(
            Level level, Entity source, Vec3 sourceOffset, Entity target, Vec3 targetOffset, BeamLight light);

    /** {@return the number of live handles, over all levels} */
    int size();

    /** {@return the counts of the player's view in the latest frame} */
    LightStats stats();

    /** {@return the budget in force} */
    LightBudget budget();

    /** Changes the budget for all mods, from the next frame on. The player's config file is left as it is. */
    void setBudget(LightBudget budget);

    /** {@return what tests and benchmarks want to know about the latest frame} */
    LightDiagnostics diagnostics();

    /**
     * For benchmarks: counts the work of the player's view in the next frame. That frame waits for the GPU, so do not
     * time it.
     *
     * @return completed on the render thread during that frame, with zeros if no light is drawn, and on Vulkan,
     *     where the game cannot wait in the middle of a frame
     */
    CompletableFuture<LightWork> measureWork();
}
