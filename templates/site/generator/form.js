// The form, to and from an address. Python checks the values.

const form = generator.querySelector("form");

function showFields() {
  for (const fields of form.querySelectorAll("[data-kind]")) {
    fields.hidden = fields.disabled = fields.dataset.kind !== form.elements.kind.value;
  }
  for (const input of form.querySelectorAll("[type=file]:enabled")) {
    const [file] = input.files;
    const box = input.closest(".file");
    box.querySelector("b").textContent = file?.name ?? "";
    box.querySelector("button").hidden = !file;
  }
  const overruled = [...form.querySelectorAll("fieldset:enabled [data-overrules]")]
    .filter(({ value, dataset }) => (dataset.when ? value === dataset.when : value && value !== dataset.default))
    .flatMap(({ dataset }) => dataset.overrules.split(" "));
  for (const control of form.querySelectorAll("[data-default]")) {
    control.disabled = overruled.includes(control.name);
  }
}

function addressOfForm() {
  const address = new URLSearchParams({ kind: form.elements.kind.value, seed: "" });
  for (const control of form.querySelectorAll("[data-default]:enabled")) {
    const value = control.type === "checkbox" ? String(control.checked) : control.value.trim();
    if (value !== control.dataset.default) address.set(control.name, value);
  }
  return address;
}

// The seed is left out, so that Roll gives a new game with the same options.
function fillForm(address) {
  form.reset();
  form.elements.kind.value = address.get("kind");
  showFields();
  for (const control of form.querySelectorAll("fieldset:enabled [data-default]")) {
    const value = (control.name === "seed" ? null : address.get(control.name)) ?? control.dataset.default;
    if (control.type === "checkbox") {
      control.checked = !/^(0|false|no|off)$/i.test(value);
    } else {
      if (control.options && ![...control.options].some((each) => each.value === value)) control.add(new Option(value));
      control.value = value;
    }
  }
  showFields();
}

async function readFiles(inputs) {
  const files = {};
  for (const input of inputs) {
    for (const file of input.files) {
      // A browser refuses a file that has changed since it was chosen.
      const bytes = await file.arrayBuffer().catch(() => {
        input.value = "";
        showFields();
        throw new Failure("unreadable", file.name);
      });
      files[input.name] = { name: file.name, bytes };
    }
  }
  return files;
}

form.addEventListener("change", showFields);
for (const box of form.querySelectorAll(".file")) {
  box.querySelector("button").addEventListener("click", () => {
    box.querySelector("input").value = "";
    box.querySelector("input").focus();
    showFields();
  });
}
