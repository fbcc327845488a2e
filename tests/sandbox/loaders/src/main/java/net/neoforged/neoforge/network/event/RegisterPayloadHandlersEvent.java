package net.neoforged.neoforge.network.event;

import java.util.function.Consumer;
import net.minecraft.resources.Identifier;
import net.neoforged.bus.api.Event;
import net.neoforged.fml.event.IModBusEvent;
import net.neoforged.neoforge.network.registration.PayloadRegistrar;

public class RegisterPayloadHandlersEvent extends Event implements IModBusEvent {
    private final Consumer<Identifier> required;

    /** @param required takes each channel without which a client may not join */
    public RegisterPayloadHandlersEvent(Consumer<Identifier> required) {
        this.required = required;
    }

    public PayloadRegistrar registrar(String version) {
        return new PayloadRegistrar(required);
    }
}
