import type { Audit, HubStatus, Subscription } from "../chain/subscriptions";
import { timeOfDay, whole } from "../format";
import { Card, Table } from "./parts";

/** What the node itself says that it will run for a hub. */
export function Subscriptions({ audit, hub }: { audit: Audit; hub: HubStatus }) {
  const purposes: Record<Subscription["purpose"], string> = {
    timer: `Timer for ${timeOfDay(hub.clock.timerAt)} UTC`,
    watchdog: "Watchdog",
    other: "Spare or just created",
  };
  const rows = audit.listed?.map(({ id, purpose, gasLimit }) => [
    purposes[purpose],
    `${id}`,
    gasLimit === undefined ? "–" : whole(gasLimit),
  ]);
  return (
    <Card title="Subscriptions" aside="the node's own record">
      {rows ? (
        <Table headings={["Purpose", "#Id", "#Gas limit"]} rows={rows} empty="The node lists none for this hub." />
      ) : (
        <p class="warn">Unreadable: this node does not list subscriptions.</p>
      )}
    </Card>
  );
}
