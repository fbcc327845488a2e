package dev.ferrolux.api.render.light.client;

import dev.ferrolux.api.render.light.AreaLight;

/** Owns an {@link AreaLight}. */
public interface AreaLightHandle extends LightHandle<AreaLight> {}
