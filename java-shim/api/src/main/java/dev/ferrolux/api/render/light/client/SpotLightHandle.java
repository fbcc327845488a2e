package dev.ferrolux.api.render.light.client;

import dev.ferrolux.api.render.light.SpotLight;

/** Owns a {@link SpotLight}. */
public interface SpotLightHandle extends LightHandle<SpotLight> {}
