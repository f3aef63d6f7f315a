// Documents that the server writes, such as a function's assembly, and keeps current.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import type { ClientCapabilities, Connection } from "vscode-languageserver";
import { URI } from "vscode-uri";
import writeFileAtomic from "write-file-atomic";
import type { OpenFile } from "../workspace/open-file";
import type { Workspace } from "../workspace/workspace";

export interface View {
  render(file: OpenFile, args: readonly string[]): Promise<string>;
}

/** All that is needed to render a view again. It is in a virtual document's URI, so that it survives a restart. */
interface Address {
  readonly view: string;
  readonly source: string;
  readonly args: readonly string[];
}

interface Showing {
  readonly address: Address;
  /** Set when it is a real file, for clients that have no virtual documents. */
  readonly path: string | undefined;
  /** What the text was last made from. */
  state: string;
}

const MOST_VIEWS = 32;

const stateOf = ({ version, targets, llvm }: OpenFile): string =>
  `${version} ${targets.ofModule?.key} ${llvm?.kind === "found" ? llvm.identity : ""}`;

export class Views {
  readonly #showing = new LRUCache<string, Showing>({ max: MOST_VIEWS });
  #folder: string | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly workspace: Workspace,
    private readonly client: ClientCapabilities,
    private readonly views: ReadonlyMap<string, View>,
  ) {
    connection.workspace.textDocumentContent.on(async ({ uri }) => {
      const address = JSON.parse(Buffer.from(URI.parse(uri).query, "base64url").toString()) as Address;
      const showing = { address, path: undefined, state: "" };
      this.#showing.set(uri, showing);
      return { text: await this.#render(showing) };
    });
    workspace.events.on("change", (file) => this.#refresh(file));
  }

  /** The title ends in the extension that gives the view its language. */
  async uriOf(file: OpenFile, view: string, args: readonly string[], title: string): Promise<string> {
    const address: Address = { view, source: file.uri, args };
    const name = title.replace(/[^-\w.,+ ]/g, "_").replace(/^(.{80}).+(.{20})$/, "$1_$2");
    if (!this.client.workspace?.textDocumentContent) return this.#asFile(address, name);
    const query = Buffer.from(JSON.stringify(address)).toString("base64url");
    return URI.from({ scheme: "gpuir", path: `/${name}`, query }).toString();
  }

  /** Opens a view beside its file. */
  async show(file: OpenFile, view: string, args: readonly string[], title: string): Promise<{ uri: string }> {
    const uri = await this.uriOf(file, view, args, title);
    // Helix handles this without declaring it, and some clients answer only once the user has dealt with the document.
    void this.connection.window.showDocument({ uri, takeFocus: false }).catch(() => {});
    return { uri };
  }

  async #asFile(address: Address, name: string): Promise<string> {
    if (!this.#folder) {
      const folder = (this.#folder = mkdtempSync(join(tmpdir(), "gpuir-")));
      process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
    }
    const same = this.#showing.find((each) => JSON.stringify(each.address) === JSON.stringify(address));
    const showing = same ?? { address, path: join(mkdtempSync(join(this.#folder, "view-")), name), state: "" };
    const uri = URI.file(showing.path!).toString();
    this.#showing.set(uri, showing);
    await this.#write(showing);
    return uri;
  }

  async #render(showing: Showing): Promise<string> {
    const { view, source, args } = showing.address;
    const file = this.workspace.get(source);
    if (!file) return "The file that this was made from is closed.\n";
    showing.state = stateOf(file);
    return this.views.get(view)!.render(file, args);
  }

  async #write(showing: Showing): Promise<void> {
    const text = this.#render(showing);
    const { state } = showing;
    const rendered = await text;
    if (state === showing.state) await writeFileAtomic(showing.path!, rendered, { fsync: false });
  }

  #refresh(file: OpenFile): void {
    for (const [uri, showing] of [...this.#showing]) {
      if (showing.address.source !== file.uri || showing.state === stateOf(file)) continue;
      // A client that still shows a virtual document asks for it again, which puts it back on the list.
      if (!showing.path) this.#showing.delete(uri);
      const refreshed = showing.path
        ? this.#write(showing)
        : this.connection.workspace.textDocumentContent.refresh(uri);
      refreshed.catch((error: unknown) => console.error("gpuir: a view could not be refreshed:", error));
    }
  }
}
