package dev.ferrolux.api.render.client.composite;

import dev.ferrolux.api.render.client.RegistrationHandle;

/** A registered {@link CompositorPass}. */
public interface CompositorPassHandle extends RegistrationHandle {}
