package net.neoforged.fml.event;

/** Marks the events that a mod's own bus accepts and the game bus refuses. */
public interface IModBusEvent {}
