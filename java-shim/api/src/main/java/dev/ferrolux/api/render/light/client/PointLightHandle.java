package dev.ferrolux.api.render.light.client;

import dev.ferrolux.api.render.light.PointLight;

/** Owns a {@link PointLight}. */
public interface PointLightHandle extends LightHandle<PointLight> {}
