package dev.ferrolux.shim.lights;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

/** The place on an entity that a light, or one end of a beam, follows. */
record Anchor(Entity entity, Vec3 offset) {}
