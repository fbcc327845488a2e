package dev.ferrolux.api.render.light.client;

import dev.ferrolux.api.render.light.BeamLight;

/** Owns a {@link BeamLight}. */
public interface BeamLightHandle extends LightHandle<BeamLight> {}
