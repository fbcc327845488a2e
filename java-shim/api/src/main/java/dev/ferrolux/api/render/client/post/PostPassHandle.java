package dev.ferrolux.api.render.client.post;

import dev.ferrolux.api.render.client.RegistrationHandle;

/** A registered {@link PostPass}. */
public interface PostPassHandle extends RegistrationHandle {}
