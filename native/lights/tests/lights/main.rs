mod budgets;
mod entities;
mod rig;
mod timing;
