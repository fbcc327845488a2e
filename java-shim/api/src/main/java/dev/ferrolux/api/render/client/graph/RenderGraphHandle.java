package dev.ferrolux.api.render.client.graph;

import dev.ferrolux.api.render.client.RegistrationHandle;

/** A registered {@link RenderGraph}. Closing it frees its persistent targets. */
public interface RenderGraphHandle extends RegistrationHandle {}
